#include "apps/game/screens/gestures.h"

#define SLOT_MARGIN 2.0f // the gaps between slots belong to them

int gestures_target(const menu_context_t *menu) {
    const ui_t *ui = menu->ui;
    for (int slot = 0; slot < CR_SLOT_LIMIT; slot++) {
        if (menu->boxes[slot].width == 0) continue;
        const rect_t box = rect_inset(menu->boxes[slot], -SLOT_MARGIN, -SLOT_MARGIN);
        if (ui->is_pointing ? ui_points_at(ui, box) : ui->focus == menu->ids[slot]) return slot;
    }
    return NO_MENU_SLOT;
}

static void send(menu_context_t *menu, cr_action action) {
    controls_queue_action(menu->controls, action);
    ui_take_event(menu->ui);
}

static void add_to_drag(gestures_t *gestures, const menu_context_t *menu, int slot) {
    if (slot == NO_MENU_SLOT || gestures_drag_covers(gestures, slot)) return;
    const item_stack_t cursor = menu->view.slots[CR_SLOT_CURSOR];
    const item_stack_t there = menu->view.slots[slot];
    if (gestures->drag_slot_count >= cursor.count) return;
    if (!stack_is_empty(there) && !stacks_are_alike(there, cursor)) return;
    if (!menu_accepts(menu->simulation, &menu->view, slot, cursor)) return;
    gestures->drag.slots[slot / 64] |= UINT64_C(1) << slot % 64;
    gestures->drag_slot_count++;
}

// A drag that reached no second slot was a click.
static void end_drag(gestures_t *gestures, menu_context_t *menu) {
    const cr_action click = {CR_ACTION_CLICK, gestures->pressed_slot,
                             .is_secondary = gestures->drag.is_secondary};
    const bool is_click =
        gestures->drag_slot_count == 0 ||
        (gestures->drag_slot_count == 1 && gestures_drag_covers(gestures, click.slot));
    send(menu, is_click ? click : gestures->drag);
    *gestures = (gestures_t){.pressed_slot = NO_MENU_SLOT};
}

static void continue_drag(gestures_t *gestures, menu_context_t *menu, int slot) {
    const window_event_t event = menu->ui->event;
    if (event.kind == WINDOW_CURSOR_MOVE) add_to_drag(gestures, menu, slot);
    if (event.kind == WINDOW_RELEASE && event.button == gestures->drag_button)
        end_drag(gestures, menu);
    else if (is_mouse_button(event.button)) ui_take_event(menu->ui);
}

// A stack is picked up when the button goes down. It is put down when the button comes up, since
// that press may begin a drag.
static void press_on_slot(gestures_t *gestures, menu_context_t *menu, int slot) {
    const window_event_t event = menu->ui->event;
    const bool is_secondary = event.button == MOUSE(RIGHT);
    const bool carries = !stack_is_empty(menu->view.slots[CR_SLOT_CURSOR]);
    const bool is_second_click = event.is_double_click && slot == gestures->pressed_slot;
    gestures->pressed_slot = slot;
    menu->ui->focus = menu->ids[slot];
    if (event.with_shift) {
        send(menu, (cr_action){CR_ACTION_QUICK_MOVE, .slot = slot});
    } else if (!carries || slot == CR_SLOT_RESULT) {
        send(menu, (cr_action){CR_ACTION_CLICK, slot, .is_secondary = is_secondary});
    } else if (is_second_click && stack_is_empty(menu->view.slots[slot])) {
        send(menu, (cr_action){CR_ACTION_COLLECT, .slot = slot});
        gestures->pressed_slot = NO_MENU_SLOT;
    } else {
        gestures->drag_button = event.button;
        gestures->drag = (cr_action){CR_ACTION_DRAG, .is_secondary = is_secondary};
        add_to_drag(gestures, menu, slot);
        ui_take_event(menu->ui);
    }
}

static void press_mouse(gestures_t *gestures, menu_context_t *menu, int slot) {
    const ui_t *ui = menu->ui;
    const bool is_outside = !ui_points_at(ui, rect_inset(menu->panel, -GAP, -GAP)) &&
                            !ui_points_at(ui, menu->book_panel);
    if (slot != NO_MENU_SLOT) press_on_slot(gestures, menu, slot);
    else if (is_outside && !stack_is_empty(menu->view.slots[CR_SLOT_CURSOR]))
        send(menu, (cr_action){CR_ACTION_DROP, CR_SLOT_CURSOR,
                               .is_secondary = ui->event.button == MOUSE(RIGHT)});
}

// The action of a key or a gamepad's button on a slot, if it has one.
static cr_action action_of_button(const menu_context_t *menu, int slot) {
    const window_event_t event = menu->ui->event;
    for (int number = 0; number < HOTBAR_SLOTS; number++)
        if (control_has_button(menu->settings, CONTROL_FIRST_SLOT + number, event.button))
            return (cr_action){CR_ACTION_SWAP, slot, .amount = number};
    switch (event.button) {
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER:
        if (event.with_control) return (cr_action){CR_ACTION_COLLECT, .slot = slot};
        return (cr_action){event.with_shift ? CR_ACTION_QUICK_MOVE : CR_ACTION_CLICK, .slot = slot};
    case PAD(A): return (cr_action){CR_ACTION_CLICK, .slot = slot};
    case GLFW_KEY_SPACE:
    case PAD(X): return (cr_action){CR_ACTION_CLICK, slot, .is_secondary = true};
    case PAD(Y): return (cr_action){CR_ACTION_QUICK_MOVE, .slot = slot};
    case PAD(LEFT_THUMB): return (cr_action){CR_ACTION_COLLECT, .slot = slot};
    case GLFW_KEY_F: return (cr_action){CR_ACTION_SWAP, slot, .amount = CR_SLOT_OFF_HAND};
    default: return (cr_action){0};
    }
}

// A gamepad has no Ctrl, so it throws all that the cursor holds, as a click outside does.
static void throw_from(menu_context_t *menu, int slot) {
    const bool carries = !stack_is_empty(menu->view.slots[CR_SLOT_CURSOR]);
    const bool throws_all = menu->ui->event.with_control || (carries && menu->ui->uses_gamepad);
    if (carries) slot = CR_SLOT_CURSOR;
    if (slot != NO_MENU_SLOT)
        send(menu, (cr_action){CR_ACTION_DROP, slot, .is_secondary = !throws_all});
}

void gestures_handle(gestures_t *gestures, menu_context_t *menu) {
    const window_event_t event = menu->ui->event;
    const bool points_at_nothing = menu->ui->is_pointing && gestures_target(menu) == NO_MENU_SLOT;
    if (menu->ui->key == MENU_ACCEPT && points_at_nothing) ui_set_focus(menu->ui, menu->ui->focus);
    const int slot = gestures_target(menu);
    const bool is_press = event.kind == WINDOW_PRESS;
    if (gestures->drag_button != NO_BUTTON) {
        continue_drag(gestures, menu, slot);
    } else if (is_press && (event.button == MOUSE(LEFT) || event.button == MOUSE(RIGHT))) {
        press_mouse(gestures, menu, slot);
    } else if (window_event_is_stroke(event) &&
               control_has_button(menu->settings, CONTROL_DROP, event.button)) {
        throw_from(menu, slot);
    } else if (is_press && slot != NO_MENU_SLOT) {
        const cr_action action = action_of_button(menu, slot);
        if (action.kind != CR_ACTION_NONE) send(menu, action);
    }
}
