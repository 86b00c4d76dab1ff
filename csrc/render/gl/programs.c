#include "render/gl/programs.h"

#include "base/map.h"
#include "base/numbers.h"
#include "os/system.h"

enum { SOURCE_SIZE_LIMIT = 1024 * 1024, LOG_SIZE = 700, INCLUDE_DEPTH_LIMIT = 8 };

static const struct {
    const char *vertex, *fragment;
} SOURCES[SHADER_COUNT] = {
    [SHADER_TERRAIN] = {"terrain.vert", "terrain.frag"},
    [SHADER_CASTER] = {"caster.vert", "caster.frag"},
    [SHADER_FAR] = {"far.vert", "far.frag"},
    [SHADER_SKY] = {"sky.vert", "sky.frag"},
    [SHADER_POST] = {"post.vert", "post.frag"},
    [SHADER_OVERLAY] = {"overlay.vert", "overlay.frag"},
    [SHADER_PAINT] = {"paint.vert", "paint.frag"},
};

static const char *const FEATURE_NAMES[FEATURE_COUNT] = {
    "CUTOUT",  "FILLED_HOLES",   "THINNING",   "TRANSLUCENT",     "SMOOTH_MIPMAPS",
    "SHADOWS", "SKY_REFLECTION", "WAVES",      "LAND_REFLECTION", "CLOUDS",
    "STARS",   "SUBMERGED",      "DEBUG",      "FINE_SKY",        "MERGED",
    "HEAVENS", "FAR_LAND",       "DEPTH_ONLY",
};

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    [UNIT_ATLAS] = "u_atlas",         [UNIT_TEMPLATES] = "u_templates",
    [UNIT_QUADS] = "u_quads",         [UNIT_PAGES] = "u_pages",
    [UNIT_SHADOWS] = "u_shadows",     [UNIT_NOISE] = "u_noise",
    [UNIT_SCENE] = "u_scene",         [UNIT_SCENE_DEPTH] = "u_scene_depth",
    [UNIT_GLYPHS] = "u_glyphs",       [UNIT_FAR_HEIGHTS] = "u_far_heights",
    [UNIT_FAR_TOPS] = "u_far_tops",   [UNIT_FAR_SIDES] = "u_far_sides",
    [UNIT_FAR_STEPS] = "u_far_steps", [UNIT_FAR_LAND] = "u_far_land",
};

static map_t built; // by shader and features

// Appends a file, with each line `#include "name"` replaced by that file.
static bool append_source(buffer_t *source, text_t name, int depth, cr_error *error) {
    path_t assets;
    buffer_t file = {0};
    bool ok = (depth < INCLUDE_DEPTH_LIMIT ||
               fail(error, CR_DAMAGED, "its includes go round in a circle")) &&
              system_asset_folder(&assets, error) &&
              file_read_all(path_format("%s/shaders/%.*s", assets.text, TEXT_ARGS(name)).text,
                            SOURCE_SIZE_LIMIT, &file, error);
    text_t rest = {(const char *)file.data, file.size};
    buffer_append_string(source, "#line 1\n");
    for (int number = 1; ok && rest.length > 0; number++) {
        text_t line = text_split(&rest, '\n');
        if (text_take_prefix(&line, "#include \"")) {
            ok = append_source(source, text_split(&line, '"'), depth + 1, error);
            buffer_append_string(source, path_format("#line %d", number + 1).text);
        } else {
            buffer_append(source, line.data, line.length);
        }
        buffer_append_string(source, "\n");
    }
    buffer_free(&file);
    return ok;
}

static bool compile(GLuint shader, const char *source, cr_error *error) {
    if (!source) return fail_no_memory(error);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    char log[LOG_SIZE] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    return gl_check("compiling", error) && (compiled || fail(error, CR_NO_GRAPHICS, "%s", log));
}

static bool attach(GLuint program, GLenum stage, const char *name, int features, cr_error *error) {
    buffer_t source = {0};
    buffer_append_string(&source, "#version 330 core\n");
    for (uint64_t todo = (uint64_t)features; todo;)
        buffer_append_string(
            &source, path_format("#define %s\n", FEATURE_NAMES[take_lowest_bit(&todo)]).text);
    const GLuint shader = glCreateShader(stage);
    const bool ok = (append_source(&source, text_of(name), 0, error) &&
                     compile(shader, buffer_string(&source), error)) ||
                    fail_within(error, "shaders/%s", name);
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lives until the program goes
    buffer_free(&source);
    return ok;
}

static bool link_program(GLuint program, const char *name, cr_error *error) {
    GLint linked = GL_FALSE;
    char log[LOG_SIZE] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || fail(error, CR_NO_GRAPHICS, "shaders/%s: %s", name, log);
}

// GLSL 3.30 cannot say this itself.
static void assign_bindings(GLuint program) {
    const GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, FRAME_BLOCK_BINDING);
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
}

static GLuint build(shader_t shader, int features, uint64_t key, cr_error *error) {
    const GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, SOURCES[shader].vertex, features, error) &&
        attach(program, GL_FRAGMENT_SHADER, SOURCES[shader].fragment, features, error) &&
        link_program(program, SOURCES[shader].fragment, error) &&
        (map_put(&built, key, (int)program) || fail_no_memory(error))) {
        assign_bindings(program);
        return program;
    }
    glDeleteProgram(program);
    return 0;
}

GLuint program_use(shader_t shader, int features, cr_error *error) {
    const uint64_t key = (uint64_t)shader << FEATURE_COUNT | (uint64_t)features;
    const int program = map_get(&built, key);
    if (program == MAP_ABSENT) return build(shader, features, key, error);
    glUseProgram((GLuint)program);
    return (GLuint)program;
}
