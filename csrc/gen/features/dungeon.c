// Nine rooms under the ground, joined by passages, with a ladder up to a well-head on the surface.
// Tunnels that were there first break in through its walls.
#include <stdlib.h>

#include "gen/features/buildings.h"

enum { ROOM_PITCH = 13, ROOM_HEIGHT = 5, PASSAGE_HEIGHT = 3, SHAFT_SOUTH = -4, HEAD_HEIGHT = 4 };

typedef struct {
    int column, row; // from -1 to 1
    int east, south; // of a place, from the room's middle
    int half_east, half_south;
    uint64_t hash;
} room_t;

static room_t room_around(const building_site_t *site, int east, int south) {
    room_t room = {.column = clamp_int((east + ROOM_PITCH * 5 / 2) / ROOM_PITCH - 2, -1, 1),
                   .row = clamp_int((south + ROOM_PITCH * 5 / 2) / ROOM_PITCH - 2, -1, 1)};
    const bool is_middle = room.column == 0 && room.row == 0;
    room.east = east - room.column * ROOM_PITCH;
    room.south = south - room.row * ROOM_PITCH;
    room.hash = hash_place(site->seed, room.column, INT16_MAX, room.row);
    room.half_east = is_middle ? -SHAFT_SOUTH : 2 + (int)(roll_of(room.hash, 0) * 3);
    room.half_south = is_middle ? -SHAFT_SOUTH : 2 + (int)(roll_of(room.hash, 1) * 3);
    return room;
}

// Each row of rooms is joined along its length. The rows are joined at one end or both, and never
// in the middle, where the ladder needs its wall.
static bool is_passage(const building_site_t *site, room_t room, int east, int south) {
    if (abs(room.south) <= 1 && abs(east) <= ROOM_PITCH) return true;
    const float layout = roll_of(site->seed, 1 + (south > 0));
    const bool is_joined = room.column < 0 ? layout < 0.65f : room.column > 0 && layout > 0.35f;
    return is_joined && abs(room.east) <= 1 && abs(south) <= ROOM_PITCH;
}

// How many cells above the floor are open.
static int headroom(const building_site_t *site, int east, int south) {
    const room_t room = room_around(site, east, south);
    if (abs(room.east) <= room.half_east && abs(room.south) <= room.half_south) return ROOM_HEIGHT;
    return is_passage(site, room, east, south) ? PASSAGE_HEIGHT : 0;
}

static int most_headroom_around(const mason_t *mason) {
    int most = 0;
    for (int i = 0; i < 9; i++)
        most =
            max_int(most, headroom(mason->site, mason->east + i % 3 - 1, mason->south + i / 3 - 1));
    return most;
}

static void furnish(const mason_t *mason, int floor) {
    const materials_t *materials = &mason->canvas->generator->materials;
    const room_t room = room_around(mason->site, mason->east, mason->south);
    const float purpose = roll_of(room.hash, 2);
    const bool is_entrance = room.column == 0 && room.row == 0;
    if (abs(room.east) == room.half_east && abs(room.south) == room.half_south) {
        const bool holds_chest = !is_entrance && purpose > 0.5f && room.east > 0 && room.south > 0;
        if (holds_chest) mason_put(mason, floor + 1, materials->chest);
        else if (is_entrance || (room.east < 0 && room.south < 0))
            mason_put(mason, floor + 1, mason->site->def->light);
        if (mason_roll(mason, floor, 1) < 0.5f)
            mason_put(mason, floor + ROOM_HEIGHT, materials->cobweb);
    } else if (room.east == 0 && room.south == 0 && !is_entrance && purpose < 0.3f) {
        mason_put(mason, floor + 1, materials->spawner);
    }
    if (room.south % 3 == 0 && abs(room.south) < room.half_south)
        mason_put(mason, floor + ROOM_HEIGHT, mason->site->def->timber);
}

static void dig_rooms(const mason_t *mason, int floor) {
    const structure_def_t *def = mason->site->def;
    const int open = headroom(mason->site, mason->east, mason->south);
    const int shell = most_headroom_around(mason);
    if (shell == 0) return;
    mason_lay(mason, floor, floor, &def->floors);
    for (int y = floor + open + 1; y <= floor + shell + 1; y++)
        if (canvas_get(mason->canvas, mason->x, y, mason->z) != STATE_AIR)
            mason_lay(mason, y, y, &def->walls);
    mason_fill(mason, floor + 1, floor + open, STATE_AIR);
    if (open == ROOM_HEIGHT) furnish(mason, floor);
}

// The shaft is lined, and opens to the south under a roof on four posts.
static void sink_shaft(const mason_t *mason, int floor) {
    const structure_def_t *def = mason->site->def;
    const int across = abs(mason->east);
    const int along = mason->south - SHAFT_SOUTH;
    const int ring = max_int(across, abs(along));
    const int roof = mason->site->middle_ground + HEAD_HEIGHT + 1;
    if (ring == 0)
        mason_fill(mason, floor + 1, max_int(mason->ground, roof - HEAD_HEIGHT),
                   mason->canvas->generator->materials.ladder);
    if (ring == 1)
        mason_lay(mason, along < 0 ? floor + 1 : floor + ROOM_HEIGHT + 1,
                  along < 0 ? roof - 1 : mason->ground, &def->walls);
    if (across == 2 && abs(along) == 2) mason_lay(mason, mason->ground, roof - 1, &def->walls);
    if (ring <= 2) mason_put(mason, roof, def->timber);
    if (ring <= 1) mason_lay(mason, roof + 1, roof + 1, &def->walls);
    if (ring == 0) mason_put(mason, roof + 2, def->light);
}

void build_dungeon_column(const mason_t *mason) {
    const int floor = mason->site->ground.low - DUNGEON_DEPTH;
    dig_rooms(mason, floor);
    sink_shaft(mason, floor);
}
