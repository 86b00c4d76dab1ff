// A dungeon: nine underground rooms joined by corridors, with a ladder up to a shelter on the
// surface. Caves that were carved earlier leave holes in its walls.
#include <stdlib.h>

#include "gen/features/buildings.h"

enum { ROOM_PITCH = 13, ROOM_HEIGHT = 5, CORRIDOR_HEIGHT = 3, SHAFT_SOUTH = -4, HEAD_HEIGHT = 4 };

typedef struct {
    int column, row; // from -1 to 1
    int east, south; // the column's offset from the room's centre
    int half_east, half_south;
    uint64_t hash;
} room_t;

static room_t room_around(const building_site_t *site, int east, int south) {
    room_t room = {.column = clamp_int((east + ROOM_PITCH * 5 / 2) / ROOM_PITCH - 2, -1, 1),
                   .row = clamp_int((south + ROOM_PITCH * 5 / 2) / ROOM_PITCH - 2, -1, 1)};
    const bool is_middle = room.column == 0 && room.row == 0;
    room.east = east - room.column * ROOM_PITCH;
    room.south = south - room.row * ROOM_PITCH;
    room.hash = hash_position(site->seed, room.column, INT16_MAX, room.row);
    room.half_east = is_middle ? -SHAFT_SOUTH : 2 + (int)(hash_fraction(room.hash, 0) * 3);
    room.half_south = is_middle ? -SHAFT_SOUTH : 2 + (int)(hash_fraction(room.hash, 1) * 3);
    return room;
}

// Each row of rooms is joined along its length. The rows are joined at one end or both, and never
// in the middle, where the ladder needs its wall.
static bool is_corridor(const building_site_t *site, room_t room, int east, int south) {
    if (abs(room.south) <= 1 && abs(east) <= ROOM_PITCH) return true;
    const float layout = hash_fraction(site->seed, 1 + (south > 0));
    const bool is_joined = room.column < 0 ? layout < 0.65f : room.column > 0 && layout > 0.35f;
    return is_joined && abs(room.east) <= 1 && abs(south) <= ROOM_PITCH;
}

// How many cells above the floor are open.
static int headroom(const building_site_t *site, int east, int south) {
    const room_t room = room_around(site, east, south);
    if (abs(room.east) <= room.half_east && abs(room.south) <= room.half_south) return ROOM_HEIGHT;
    return is_corridor(site, room, east, south) ? CORRIDOR_HEIGHT : 0;
}

static int most_headroom_around(const column_builder_t *builder) {
    int most = 0;
    for (int i = 0; i < 9; i++)
        most = max_int(
            most, headroom(builder->site, builder->east + i % 3 - 1, builder->south + i / 3 - 1));
    return most;
}

static void furnish(const column_builder_t *builder, int floor) {
    const materials_t *materials = &builder->proto->generator->materials;
    const room_t room = room_around(builder->site, builder->east, builder->south);
    const float purpose = hash_fraction(room.hash, 2);
    const bool is_entrance = room.column == 0 && room.row == 0;
    if (abs(room.east) == room.half_east && abs(room.south) == room.half_south) {
        const bool holds_chest = !is_entrance && purpose > 0.5f && room.east > 0 && room.south > 0;
        if (holds_chest) builder_put(builder, floor + 1, materials->chest);
        else if (is_entrance || (room.east < 0 && room.south < 0))
            builder_put(builder, floor + 1, builder->site->def->light);
        if (builder_random(builder, floor, 1) < 0.5f)
            builder_put(builder, floor + ROOM_HEIGHT, materials->cobweb);
    } else if (room.east == 0 && room.south == 0 && !is_entrance && purpose < 0.3f) {
        builder_put(builder, floor + 1, materials->spawner);
    }
    if (room.south % 3 == 0 && abs(room.south) < room.half_south)
        builder_put(builder, floor + ROOM_HEIGHT, builder->site->def->timber);
}

static void dig_rooms(const column_builder_t *builder, int floor) {
    const structure_def_t *def = builder->site->def;
    const int open = headroom(builder->site, builder->east, builder->south);
    const int shell = most_headroom_around(builder);
    if (shell == 0) return;
    builder_fill_from(builder, floor, floor, &def->floors);
    for (int y = floor + open + 1; y <= floor + shell + 1; y++)
        if (proto_chunk_get(builder->proto, builder->x, y, builder->z) != STATE_AIR)
            builder_fill_from(builder, y, y, &def->walls);
    builder_fill(builder, floor + 1, floor + open, STATE_AIR);
    if (open == ROOM_HEIGHT) furnish(builder, floor);
}

// The shaft is lined, and opens to the south under a roof on four posts.
static void sink_shaft(const column_builder_t *builder, int floor) {
    const structure_def_t *def = builder->site->def;
    const int across = abs(builder->east);
    const int along = builder->south - SHAFT_SOUTH;
    const int ring = max_int(across, abs(along));
    const int roof = builder->site->middle_ground + HEAD_HEIGHT + 1;
    if (ring == 0)
        builder_fill(builder, floor + 1, max_int(builder->ground, roof - HEAD_HEIGHT),
                     builder->proto->generator->materials.ladder);
    if (ring == 1)
        builder_fill_from(builder, along < 0 ? floor + 1 : floor + ROOM_HEIGHT + 1,
                          along < 0 ? roof - 1 : builder->ground, &def->walls);
    if (across == 2 && abs(along) == 2)
        builder_fill_from(builder, builder->ground, roof - 1, &def->walls);
    if (ring <= 2) builder_put(builder, roof, def->timber);
    if (ring <= 1) builder_fill_from(builder, roof + 1, roof + 1, &def->walls);
    if (ring == 0) builder_put(builder, roof + 2, def->light);
}

void build_dungeon_column(const column_builder_t *builder) {
    const int floor = builder->site->ground.low - DUNGEON_DEPTH;
    dig_rooms(builder, floor);
    sink_shaft(builder, floor);
}
