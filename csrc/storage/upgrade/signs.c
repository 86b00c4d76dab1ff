// Signs in each version's form. Until 1.20 a sign had one side, whose lines were Text1 to Text4.
#include "storage/upgrade/signs.h"

#include "storage/upgrade/downgrade.h"

static const char *const LINES[SIGN_LINES] = {"Text1", "Text2", "Text3", "Text4"};
static const char *const FILTERED_LINES[SIGN_LINES] = {"FilteredText1", "FilteredText2",
                                                       "FilteredText3", "FilteredText4"};

static const char *blank_line(int version) {
    if (version < VERSION_1_20_3) return "{\"text\":\"\"}";
    return version < VERSION_1_21_5 ? "\"\"" : "";
}

static void put_blank_side(buffer_t *out, const char *name, int version) {
    nbt_begin_compound(out, name);
    nbt_put_string(out, "color", "black");
    nbt_put_integer(out, "has_glowing_text", NBT_BYTE, 0);
    nbt_begin_list(out, "messages", NBT_STRING, SIGN_LINES);
    for (int i = 0; i < SIGN_LINES; i++) nbt_put_string(out, NULL, blank_line(version));
    nbt_end_compound(out);
}

void sign_put_blank(buffer_t *out, int version) {
    if (version < VERSION_1_20) {
        nbt_put_string(out, "Color", "black");
        nbt_put_integer(out, "GlowingText", NBT_BYTE, 0);
        for (int i = 0; i < SIGN_LINES; i++) nbt_put_string(out, LINES[i], blank_line(version));
        return;
    }
    put_blank_side(out, "front_text", version);
    put_blank_side(out, "back_text", version);
    nbt_put_integer(out, "is_waxed", NBT_BYTE, 0);
}

static void put_line(nbt_node_t *parent, const char *name, text_t plain, int version) {
    nbt_node_t *line = node_put_text(parent, name, plain);
    if (!line || version >= VERSION_1_21_5) return;
    quote_text(line);
    if (version < VERSION_1_20_3)
        node_assign_text(line, nbt_tree_join(line->tree, "{\"text\":", node_text(line), "}"));
}

sign_tags_t sign_find_tags(nbt_t sign, bool is_back) {
    const nbt_t side = nbt_find(sign, is_back ? "back_text" : "front_text");
    sign_tags_t tags = {0};
    if (side.type == NBT_END && !is_back) {
        for (int i = 0; i < SIGN_LINES; i++) tags.lines[i] = nbt_find(sign, LINES[i]);
        tags.colour = nbt_find(sign, "Color");
        tags.glow = nbt_find(sign, "GlowingText");
        return tags;
    }
    nbt_cursor_t cursor = nbt_children(nbt_find(side, "messages"));
    nbt_t line;
    for (int i = 0; i < SIGN_LINES && nbt_next(&cursor, &line); i++) tags.lines[i] = line;
    tags.colour = nbt_find(side, "color");
    tags.glow = nbt_find(side, "has_glowing_text");
    return tags;
}

// A filtered line is what a server shows to some players instead, so it goes with the old text.
static void replace_old_lines(nbt_node_t *sign, const text_t lines[SIGN_LINES], int version) {
    for (int i = 0; i < SIGN_LINES; i++) {
        if (!lines[i].data) continue;
        put_line(sign, LINES[i], lines[i], version);
        node_take(sign, FILTERED_LINES[i]);
    }
}

static void replace_lines(nbt_node_t *side, const text_t lines[SIGN_LINES], int version) {
    nbt_node_t *old_messages = node_take(side, "messages");
    nbt_node_t *messages = node_put_empty(side, "messages", NBT_LIST);
    for (int i = 0; i < SIGN_LINES; i++) {
        nbt_node_t *old = node_remove(old_messages, node_first(old_messages));
        if (lines[i].data) node_take(side, "filtered_messages");
        if (old && !lines[i].data) node_put(messages, "", old);
        else put_line(messages, "", lines[i].data ? lines[i] : text_of(""), version);
    }
}

static void apply_edit(nbt_node_t *sign, const sign_edit_t *edit, int version) {
    const bool has_sides = version >= VERSION_1_20;
    nbt_node_t *side = sign;
    if (has_sides)
        side = node_ensure(sign, edit->is_back ? "back_text" : "front_text", NBT_COMPOUND);
    if (has_sides) replace_lines(side, edit->lines, version);
    else replace_old_lines(sign, edit->lines, version);
    if (edit->colour.length > 0) node_put_text(side, has_sides ? "color" : "Color", edit->colour);
    if (edit->adds_glow || edit->removes_glow)
        node_put_integer(side, has_sides ? "has_glowing_text" : "GlowingText", NBT_BYTE,
                         edit->adds_glow);
    if (edit->waxes) node_put_integer(sign, "is_waxed", NBT_BYTE, 1);
}

bool sign_put_edited(nbt_t sign, const sign_edit_t *edit, int version, buffer_t *out,
                     cr_error *error) {
    if (edit->waxes && version < VERSION_1_20)
        return fail(error, CR_REFUSED, "Minecraft %s has no waxed signs", release_name(version));
    if (edit->is_back && version < VERSION_1_20)
        return fail(error, CR_REFUSED, "Minecraft %s has no text on the back of a sign",
                    release_name(version));
    nbt_tree_t tree;
    nbt_node_t *root = nbt_tree_open(&tree, sign);
    apply_edit(root, edit, version);
    const bool ok = nbt_tree_write(&tree, root, out, error);
    nbt_tree_free(&tree);
    if (!ok && error->status == CR_UNSUPPORTED)
        return fail(error, CR_BAD_ARGUMENT, "the sign's text is too long to store");
    return ok;
}

static nbt_node_t *put_side(nbt_node_t *sign, const char *name) {
    nbt_node_t *side = node_put_empty(sign, name, NBT_COMPOUND);
    node_put_text(side, "color", text_of("black"));
    node_put_integer(side, "has_glowing_text", NBT_BYTE, 0);
    nbt_node_t *messages = node_put_empty(side, "messages", NBT_LIST);
    for (int i = 0; i < SIGN_LINES; i++) node_put_text(messages, "", text_of(""));
    return side;
}

static bool has_any(nbt_node_t *sign, const char *const names[SIGN_LINES]) {
    for (int i = 0; i < SIGN_LINES; i++)
        if (node_get(sign, names[i])) return true;
    return false;
}

// A line that needed no filtering has no filtered form.
static void move_filtered_lines(nbt_node_t *sign, nbt_node_t *side) {
    if (!has_any(sign, FILTERED_LINES)) return;
    nbt_node_t *filtered = node_put_empty(side, "filtered_messages", NBT_LIST);
    for (int i = 0; i < SIGN_LINES; i++) {
        const nbt_node_t *line = node_take(sign, FILTERED_LINES[i]);
        node_put_text(filtered, "", node_text(line ? line : node_get(sign, LINES[i])));
    }
}

// Minecraft drops the text of a side that has any other number of lines.
static void complete_lines(upgrade_t *upgrade, nbt_node_t *side) {
    nbt_node_t *messages = node_get(side, "messages");
    if (!node_is(messages, NBT_LIST)) return;
    int count = 0;
    FOR_EACH_NODE (message, messages) count++;
    if (count > SIGN_LINES) refuse_content(upgrade, "fifth", text_of("line"));
    for (; count < SIGN_LINES; count++) node_put_text(messages, "", text_of(""));
}

// Minecraft 1.8 wrote an empty line as null.
void upgrade_sign(upgrade_t *upgrade, nbt_node_t *sign) {
    if (upgrade->is_unlabelled) {
        complete_lines(upgrade, node_get(sign, "front_text"));
        complete_lines(upgrade, node_get(sign, "back_text"));
    }
    if (!has_any(sign, LINES) || node_get(sign, "front_text")) return;
    for (int i = 0; i < SIGN_LINES; i++) {
        nbt_node_t *line = node_get(sign, LINES[i]);
        if (text_equals(node_text(line), "null")) node_assign_text(line, text_of(""));
    }
    if (!reaches(upgrade, VERSION_1_20)) return;
    nbt_node_t *front = put_side(sign, "front_text");
    put_side(sign, "back_text");
    node_put_integer(sign, "is_waxed", NBT_BYTE, 0);
    node_move(sign, "Color", front, "color");
    node_move(sign, "GlowingText", front, "has_glowing_text");
    move_filtered_lines(sign, front);
    int line = 0;
    FOR_EACH_NODE (message, node_get(front, "messages"))
        node_assign(message, node_take(sign, LINES[line++]));
}

// Dye and glow show only on text.
static bool is_blank(upgrade_t *upgrade, nbt_node_t *side) {
    FOR_EACH_NODE (message, node_get(side, "messages")) {
        text_t plain;
        if (!find_plain_text(upgrade, message, &plain) || plain.length > 0) return false;
    }
    return true;
}

static void spread_lines(nbt_node_t *list, nbt_node_t *sign, const char *const names[SIGN_LINES]) {
    for (int i = 0; i < SIGN_LINES; i++)
        node_put(sign, names[i], node_remove(list, node_first(list)));
}

void downgrade_sign(upgrade_t *upgrade, nbt_node_t *sign) {
    if (!undoes(upgrade, VERSION_1_20)) return;
    if (!is_blank(upgrade, node_take(sign, "back_text")))
        refuse_name(upgrade, "text on the back of a", text_of("sign"));
    nbt_node_t *front = node_take(sign, "front_text");
    node_move(front, "color", sign, "Color");
    node_move(front, "has_glowing_text", sign, "GlowingText");
    spread_lines(node_get(front, "messages"), sign, LINES);
    spread_lines(node_get(front, "filtered_messages"), sign, FILTERED_LINES);
}
