#include "apps/game/audio/event_sounds.h"

#include <assert.h>

#include "base/text.h"

typedef enum {
    SILENT,
    OF_BLOCK,     // at the event's position, in its block's material
    OF_ITEM,      // likewise, in its item's
    OF_LID,       // as OF_BLOCK, but only for a block with a lid
    OF_INTERFACE, // from nowhere
} origin_t;

static const struct {
    origin_t origin;
    sound_t sound;
} EVENTS[CR_EVENT_KINDS] = {
    [CR_EVENT_STEP] = {OF_BLOCK, SOUND_STEP},
    [CR_EVENT_LAND] = {OF_BLOCK, SOUND_LAND},
    [CR_EVENT_BREAK] = {OF_BLOCK, SOUND_BREAK},
    [CR_EVENT_PLACE] = {OF_BLOCK, SOUND_PLACE},
    [CR_EVENT_USE] = {OF_BLOCK, SOUND_USE},
    [CR_EVENT_SPLASH] = {OF_BLOCK, SOUND_SPLASH},
    [CR_EVENT_SWIM] = {OF_BLOCK, SOUND_SWIM},
    [CR_EVENT_HURT] = {OF_BLOCK, SOUND_HURT},
    [CR_EVENT_FIZZ] = {OF_BLOCK, SOUND_FIZZ},
    [CR_EVENT_HIT] = {OF_BLOCK, SOUND_HIT},
    [CR_EVENT_PICK_UP] = {OF_ITEM, SOUND_PICK_UP},
    [CR_EVENT_DROP] = {OF_ITEM, SOUND_DROP},
    [CR_EVENT_CHEW] = {OF_ITEM, SOUND_CHEW},
    [CR_EVENT_EAT] = {OF_ITEM, SOUND_EAT},
    [CR_EVENT_WEAR_OUT] = {OF_ITEM, SOUND_WEAR_OUT},
    [CR_EVENT_EQUIP] = {OF_ITEM, SOUND_EQUIP},
    [CR_EVENT_CRAFT] = {OF_ITEM, SOUND_CRAFT},
    [CR_EVENT_SMELT] = {OF_ITEM, SOUND_PICK_UP},
    [CR_EVENT_OPEN] = {OF_LID, SOUND_OPEN},
    [CR_EVENT_CLOSE] = {OF_LID, SOUND_CLOSE},
    [CR_EVENT_FILL] = {OF_BLOCK, SOUND_FILL},
    [CR_EVENT_POUR] = {OF_BLOCK, SOUND_POUR},
    [CR_EVENT_IGNITE] = {OF_BLOCK, SOUND_IGNITE},
    [CR_EVENT_FUSE] = {OF_BLOCK, SOUND_FUSE},
    [CR_EVENT_EXPLODE] = {OF_BLOCK, SOUND_EXPLODE},
    [CR_EVENT_FERTILIZE] = {OF_BLOCK, SOUND_FERTILIZE},
    [CR_EVENT_WORK] = {OF_BLOCK, SOUND_WORK},
    [CR_EVENT_RING] = {OF_BLOCK, SOUND_RING},
    [CR_EVENT_WRITE] = {OF_BLOCK, SOUND_WRITE},
    [CR_EVENT_SLEEP] = {OF_INTERFACE, SOUND_WAKE},
    [CR_EVENT_DEATH] = {OF_INTERFACE, SOUND_DEATH},
    [CR_EVENT_ADVANCEMENT] = {OF_INTERFACE, SOUND_ADVANCEMENT},
};

static bool ends_with(const char *name, const char *ending) {
    text_t text = text_of(name);
    return text_take_suffix(&text, ending);
}

static bool has_lid(const char *name) {
    return ends_with(name, "chest") || ends_with(name, "barrel") || ends_with(name, "shulker_box");
}

// Some blocks make another sound than a door's when they are used.
static sound_t sound_of_use(const char *name) {
    if (ends_with(name, "button") || ends_with(name, "lever")) return SOUND_BUTTON;
    if (ends_with(name, "pressure_plate")) return SOUND_BUTTON;
    if (ends_with(name, "cake")) return SOUND_CHEW;
    return SOUND_USE;
}

void audio_play_event(audio_t *audio, cr_event_kind kind, const char *block_name,
                      const char *item_name, const double position[3]) {
    assert(kind < CR_EVENT_KINDS && block_name);
    const origin_t origin = EVENTS[kind].origin;
    if (origin == SILENT) return;
    if (origin == OF_LID && !has_lid(block_name)) return;
    const sound_t sound = kind == CR_EVENT_USE ? sound_of_use(block_name) : EVENTS[kind].sound;
    const char *name = origin == OF_ITEM ? item_name : block_name;
    audio_play(audio, sound, name, origin == OF_INTERFACE ? NULL : position);
}
