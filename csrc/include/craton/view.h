// Streams the terrain around a moving eye in the background, for a program with its own frame loop.
// No call here waits for a chunk. See examples/small_game.c.
//
// A cr_view produces meshes for your own renderer. A cr_renderer draws them with Craton's, into
// your OpenGL context. Destroy either before its world. The chunks that they generate do not become
// part of the world, unlike those around a game's players.
#pragma once

#include "craton/picture.h"

#pragma GCC visibility push(default)

typedef struct cr_view cr_view;

// `distance` is in chunks, from 1 to 64. The world needs at least two threads.
cr_status cr_view_create(cr_world *world, int32_t distance, cr_view **view, cr_error *error);
void cr_view_destroy(cr_view *view);

// Call it once a frame. It starts work on the nearest chunks that need it, and releases those that
// are now out of range. A damaged chunk is reported once, and the view goes on without it.
cr_status cr_view_advance(cr_view *view, const double eye[3], cr_error *error);

// How much of the view has been meshed, from 0 to 1.
double cr_view_progress(const cr_view *view);

enum { CR_SECTION_LIMIT = 64 };

typedef struct cr_mesh_update {
    cr_chunk chunk;
    cr_mesh *mesh;     // for the caller to destroy; NULL if the chunk has left the view
    uint64_t sections; // a bit for each section that the mesh replaces, from the lowest
    int32_t quad_counts[CR_SECTION_LIMIT]; // by section, in the order of the mesh's quads
} cr_mesh_update;

// Takes the next update, and says whether there was one. Those from edits come first. Streaming
// pauses while hundreds are waiting.
cr_status cr_view_take_update(cr_view *view, cr_mesh_update *update, bool *taken, cr_error *error);

typedef struct cr_renderer cr_renderer;

// Such as glfwGetProcAddress.
typedef void (*cr_gl_function)(void);
typedef cr_gl_function (*cr_gl_loader)(const char *name);

// Every call on a renderer needs the caller's OpenGL 3.3 core context to be current. A process
// draws with one context, so all its renderers share it, and it cannot also use cr_world_render.
cr_status cr_renderer_create(cr_world *world, cr_gl_loader load, cr_renderer **renderer,
                             cr_error *error);
void cr_renderer_destroy(cr_renderer *renderer);

// Streams as cr_view_advance does, and draws what has arrived into a framebuffer of the size in
// `def`; 0 is the window's. It changes GL's bindings, viewport, and blend, depth and culling state,
// and expects the rest, such as the scissor test, to have their defaults.
cr_status cr_renderer_draw(cr_renderer *renderer, const cr_render_def *def, uint32_t framebuffer,
                           cr_error *error);

// How much of the terrain within the view distance the last frame drew, from 0 to 1.
double cr_renderer_progress(const cr_renderer *renderer);

#pragma GCC visibility pop
