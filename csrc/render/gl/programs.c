#include "render/gl/programs.h"

#include <assert.h>

#include "base/map.h"
#include "base/numbers.h"
#include "os/system.h"

enum { SOURCE_SIZE_LIMIT = 1024 * 1024, LOG_SIZE = 700, INCLUDE_DEPTH_LIMIT = 8 };

static const struct {
    const char *vertex, *fragment;
} SOURCES[SHADER_COUNT] = {
    [SHADER_TERRAIN] = {"terrain.vert", "terrain.frag"},
    [SHADER_CASTER] = {"caster.vert", "caster.frag"},
    [SHADER_LOD] = {"lod.vert", "lod.frag"},
    [SHADER_SKY] = {"sky.vert", "sky.frag"},
    [SHADER_POST] = {"post.vert", "post.frag"},
    [SHADER_OVERLAY] = {"overlay.vert", "overlay.frag"},
    [SHADER_PAINT] = {"paint.vert", "paint.frag"},
    [SHADER_ENTITY] = {"entity.vert", "entity.frag"},
};

static const char *const FEATURE_NAMES[FEATURE_COUNT] = {
    "CUTOUT",
    "FILLED_HOLES",
    "PLANT_FADE",
    "TRANSLUCENT",
    "SMOOTH_MIPMAPS",
    "SHADOWS",
    "SKY_REFLECTION",
    "WAVES",
    "LAND_REFLECTION",
    "CLOUDS",
    "STARS",
    "SUBMERGED",
    "DEBUG",
    "FINE_SKY",
    "MERGED",
    "CELESTIAL_BODIES",
    "LOD",
    "DEPTH_ONLY",
    "BEYOND_SHADOWS",
    "GLYPHS",
    "CRACKS",
};

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    [UNIT_ATLAS] = "u_atlas",         [UNIT_TEMPLATES] = "u_templates",
    [UNIT_QUADS] = "u_quads",         [UNIT_PAGES] = "u_pages",
    [UNIT_SHADOWS] = "u_shadows",     [UNIT_NOISE] = "u_noise",
    [UNIT_SCENE] = "u_scene",         [UNIT_SCENE_DEPTH] = "u_scene_depth",
    [UNIT_GLYPHS] = "u_glyphs",       [UNIT_LOD_HEIGHTS] = "u_lod_heights",
    [UNIT_LOD_TOPS] = "u_lod_tops",   [UNIT_LOD_SIDES] = "u_lod_sides",
    [UNIT_LOD_STEPS] = "u_lod_steps", [UNIT_LOD_BACKDROP] = "u_lod_backdrop",
    [UNIT_ITEMS] = "u_items",
};

static map_t built; // by shader and features

static bool read_shader_file(text_t name, buffer_t *file, cr_error *error) {
    path_t assets;
    if (!system_asset_folder(&assets, error)) return false;
    const path_t path = path_format("%s/shaders/%.*s", assets.text, TEXT_ARGS(name));
    return file_read_all(path.text, SOURCE_SIZE_LIMIT, file, error);
}

// Appends a file, with each line `#include "name"` replaced by that file.
static bool append_source(buffer_t *source, text_t name, int depth, cr_error *error) {
    if (depth == INCLUDE_DEPTH_LIMIT)
        return fail(error, CR_DAMAGED, "its includes go round in a circle");
    buffer_t file = {0};
    bool ok = read_shader_file(name, &file, error);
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
    if (!gl_check("compiling", error)) return false;
    if (!compiled) return fail(error, CR_NO_GRAPHICS, "%s", log);
    return true;
}

static bool attach(GLuint program, GLenum stage, const char *name, int features, cr_error *error) {
    buffer_t source = {0};
    buffer_append_string(&source, "#version 330 core\n");
    for (uint64_t todo = (uint64_t)features; todo;)
        buffer_append_string(
            &source, path_format("#define %s\n", FEATURE_NAMES[take_lowest_bit(&todo)]).text);
    const GLuint shader = glCreateShader(stage);
    bool ok = append_source(&source, text_of(name), 0, error);
    if (ok) ok = compile(shader, buffer_string(&source), error);
    if (!ok) error_prefix(error, "shaders/%s", name);
    glAttachShader(program, shader);
    glDeleteShader(shader); // GL keeps it for as long as it is attached
    buffer_free(&source);
    return ok;
}

static bool link_program(GLuint program, const char *name, cr_error *error) {
    GLint linked = GL_FALSE;
    char log[LOG_SIZE] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!linked) return fail(error, CR_NO_GRAPHICS, "shaders/%s: %s", name, log);
    return true;
}

// GLSL 3.30 has no layout(binding), so bindings are set here.
static void assign_bindings(GLuint program) {
    const GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, FRAME_BLOCK_BINDING);
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
}

static bool compile_and_link(GLuint program, shader_t shader, int features, cr_error *error) {
    if (!attach(program, GL_VERTEX_SHADER, SOURCES[shader].vertex, features, error)) return false;
    if (!attach(program, GL_FRAGMENT_SHADER, SOURCES[shader].fragment, features, error))
        return false;
    return link_program(program, SOURCES[shader].fragment, error);
}

static GLuint build(shader_t shader, int features, uint64_t key, cr_error *error) {
    const GLuint program = glCreateProgram();
    bool ok = compile_and_link(program, shader, features, error);
    if (ok && !map_put(&built, key, (int)program)) ok = fail_no_memory(error);
    if (!ok) {
        glDeleteProgram(program);
        return 0;
    }
    assign_bindings(program);
    return program;
}

GLuint program_use(shader_t shader, int features, cr_error *error) {
    assert(features >> FEATURE_COUNT == 0);
    const uint64_t key = (uint64_t)shader << FEATURE_COUNT | (uint64_t)features;
    const int program = map_get(&built, key);
    if (program == MAP_ABSENT) return build(shader, features, key, error);
    glUseProgram((GLuint)program);
    return (GLuint)program;
}

void programs_delete(void) {
    for (int i = 0; i < built.capacity; i++)
        if (built.slots[i].value != MAP_ABSENT) glDeleteProgram((GLuint)built.slots[i].value);
    map_free(&built);
}
