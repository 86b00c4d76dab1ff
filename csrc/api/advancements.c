// The public function that lists the advancements.
#include "sim/player/advancements.h"
#include "api/game.h"

_Static_assert((int)CR_ADVANCEMENT_LIMIT == (int)ADVANCEMENT_LIMIT,
               "the public limit must equal the engine's");

cr_status cr_game_advancements(cr_game *game, int32_t player, cr_advancement *advancements,
                               int32_t *count, cr_error *error) {
    const player_t *owner = find_player(game, player, error);
    if (!owner || !check_not_null(advancements, error) || !check_not_null(count, error))
        return error->status;
    const advancement_table_t *table = advancements_all(&game->simulation);
    for (int i = 0; i < table->count; i++) {
        const advancement_t *each = &table->all[i];
        advancements[i] = (cr_advancement){
            .name = each->name,
            .title = each->title,
            .text = each->text,
            .icon = catalog_item(game->simulation.items->catalog, each->icon)->name,
            .parent = each->parent == NO_INDEX ? NULL : table->all[each->parent].name,
            .is_reached = advancement_is_reached(owner, i),
        };
    }
    *count = table->count;
    return status_of(true, error);
}
