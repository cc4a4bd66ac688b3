/* From a game's settings to rows, and from the rows to a record. */
#include "app/games/new-game.h"

#include "app/preferences.h"
#include "app/widgets/file-chooser.h"
#include "app/widgets/question.h"
#include "games/ladder.h"
#include "games/review/warning.h"
#include "host/arena/bot-command.h"
#include "host/computer.h"
#include "host/games.h"

enum {
    COMPUTER = 1, /* among the opponents */
    EITHER_SIDE = 2,
    MS_A_MINUTE = 60000
};

enum {
    NO_CLOCK,
    FISCHER,
    BRONSTEIN
};

/* Ratings that every Stockfish since version 11 takes. The last is no limit. */
static const int elos[] = {1350, 1500, 1700, 1900, 2100, 2300, 2500, 2800, 0};

struct _QdNewGame {
    AdwWindow parent;
    GtkButton *start;
    GtkWidget *for_two;
    AdwComboRow *opponent;
    GtkStringList *opponents;
    AdwComboRow *level;
    AdwComboRow *strength;
    GtkStringList *strengths;
    GtkWidget *warnings_row;
    GtkSwitch *warnings;
    AdwActionRow *bot_row;
    AdwComboRow *side;
    GtkStringList *sides;
    GtkEditable *first_name; /* against the computer, that of the one person */
    GtkEditable *second_name;
    GtkListBox *options;
    AdwComboRow *clock;
    GtkWidget *minutes_row;
    GtkWidget *increment_row;
    GtkSpinButton *minutes;
    GtkSpinButton *increment;
    GtkWidget *own_dice_row;
    GtkSwitch *own_dice;
    GtkWidget *seed_row;
    GtkEditable *seed;

    const QdGame *game;
    GtkWidget *settings[QD_MAX_SETTINGS]; /* a combo row or a spin button */
    GPtrArray *players;                   /* as qd_seat_parse() reads them, for `opponents` */
    QdSeat bot;          /* the last of the opponents; a person's seat until one is chosen */
    bool is_for_players; /* of a game that has begun */
    bool side_is_fixed;
    bool remembers_names;
    QdRecord *position; /* whose start and settings the game gets, or NULL */
    gpointer owner;
    QdStartFunc chosen;
};

G_DEFINE_FINAL_TYPE(QdNewGame, qd_new_game, ADW_TYPE_WINDOW)

static bool
read_seed(QdNewGame *self, guint64 *seed)
{
    const char *text = gtk_editable_get_text(self->seed);
    *seed = qd_host_fresh_seed();
    return text[0] == '\0' || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL);
}

static bool
has_two_people(const QdNewGame *self)
{
    return adw_combo_row_get_selected(self->opponent) == 0;
}

static bool
has_bot(const QdNewGame *self)
{
    return self->players != NULL &&
           adw_combo_row_get_selected(self->opponent) == self->players->len;
}

static bool
read_opponent(const QdNewGame *self, QdSeat *seat, QdError *error)
{
    const guint index = adw_combo_row_get_selected(self->opponent);
    *seat = index == COMPUTER
                ? qd_seat_at_level(QD_LEVEL_LOWEST + adw_combo_row_get_selected(self->level))
                : self->bot;
    if (index == COMPUTER || has_bot(self))
        return true;
    if (!qd_seat_parse(self->game, qd_span(self->players->pdata[index]), seat, error))
        return false;
    if (qd_computer_takes_elo(seat))
        seat->elo = elos[adw_combo_row_get_selected(self->strength)];
    return true;
}

static void
title_name(const QdNewGame *self, GtkEditable *row, QdSide side)
{
    /* Translators: %s is a side, such as "White". */
    const QdPhrase title = qd_phrase(_("Name for %s"), _(self->game->sides[side].name));
    g_object_set(row, "title", has_two_people(self) ? title.text : _("Your Name"), NULL);
}

static void
refresh(QdNewGame *self)
{
    guint64 seed = 0;
    const bool timed = adw_combo_row_get_selected(self->clock) != NO_CLOCK;
    const bool valid = read_seed(self, &seed);
    gtk_widget_set_visible(GTK_WIDGET(self->side), adw_combo_row_get_selected(self->opponent) > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->side), !self->side_is_fixed);
    title_name(self, self->first_name, QD_FIRST);
    title_name(self, self->second_name, QD_SECOND);
    gtk_widget_set_visible(GTK_WIDGET(self->second_name), has_two_people(self));
    gtk_widget_set_visible(self->for_two, !has_two_people(self) && !self->is_for_players);
    gtk_widget_set_sensitive(self->for_two, valid);
    gtk_widget_set_visible(self->minutes_row, timed);
    gtk_widget_set_visible(self->increment_row, timed);
    gtk_widget_set_sensitive(self->seed_row, !gtk_switch_get_active(self->own_dice));
    QdSeat opponent;
    const bool has_opponent = self->players != NULL && read_opponent(self, &opponent, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->level), has_opponent && qd_seat_level(&opponent) != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->strength),
                           has_opponent && qd_computer_takes_elo(&opponent));
    gtk_widget_set_visible(GTK_WIDGET(self->bot_row), has_bot(self));
    gtk_widget_set_sensitive(GTK_WIDGET(self->start),
                             valid && (!has_bot(self) || self->bot.kind == QD_SEAT_BOT));
    qd_widget_set_class(self->seed, "error", !valid);
}

static void
set_bot(QdNewGame *self, const QdSeat *bot)
{
    g_autofree char *name = qd_bot_name(bot->command);
    g_autofree char *command = qd_host_harmless(bot->command);
    self->bot = *bot;
    g_object_set(self->bot_row, "subtitle", name, "tooltip-text", command, NULL);
    refresh(self);
}

static void
on_bot_chosen(gpointer dialog, const char *const *paths)
{
    QdNewGame *self = dialog;
    g_autofree char *quoted = g_shell_quote(paths[0]);
    g_autofree char *player = g_strconcat("bot:", quoted, NULL);
    g_auto(QdCommandLine) command = {0};
    QdSeat bot;
    QdError error;
    if (qd_seat_parse(self->game, qd_span(player), &bot, &error) &&
        qd_bot_command_read(&command, bot.command, QD_SEES_NAMED_FILES, &error)) {
        bot.trust = QD_TRUST_SANDBOXED;
        set_bot(self, &bot);
    } else {
        qd_tell(self, _("This File Cannot Play"), error.message);
    }
}

static void
choose_bot(QdNewGame *self)
{
    qd_choose_to_open(self, _("Choose a Bot"), QD_CHOOSE_FILE, on_bot_chosen);
}

static QdSettings
read_settings(const QdNewGame *self)
{
    QdSettings settings = {{0}};
    for (int i = 0; i < QD_MAX_SETTINGS && self->settings[i] != NULL; i++) {
        GtkWidget *control = self->settings[i];
        if (GTK_IS_SPIN_BUTTON(control))
            gtk_spin_button_update(GTK_SPIN_BUTTON(control));
        settings.values[i] = ADW_IS_COMBO_ROW(control)
                                 ? (int)adw_combo_row_get_selected(ADW_COMBO_ROW(control))
                                 : gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control));
    }
    return settings;
}

static QdClock
read_clock(const QdNewGame *self)
{
    gtk_spin_button_update(self->minutes);
    gtk_spin_button_update(self->increment);
    const int allowance = MS_A_MINUTE * gtk_spin_button_get_value_as_int(self->minutes);
    const int increment = 1000 * gtk_spin_button_get_value_as_int(self->increment);
    const guint kind = adw_combo_row_get_selected(self->clock);
    return kind != NO_CLOCK
               ? (QdClock){allowance, increment, {allowance, allowance}, kind == BRONSTEIN, 0}
               : (QdClock){0};
}

static bool
read_names(const QdNewGame *self, QdRecord *record, QdError *error)
{
    const char *first = gtk_editable_get_text(self->first_name);
    const char *second = gtk_editable_get_text(self->second_name);
    if (self->remembers_names)
        g_settings_set_strv(qd_preferences(), "names", (const char *[]){first, second, NULL});
    return qd_host_name_player(record, QD_FIRST, first, error) &&
           qd_host_name_player(record, QD_SECOND, has_two_people(self) ? second : first, error);
}

static void
on_start(QdNewGame *self)
{
    const QdSettings settings = read_settings(self);
    const guint side = adw_combo_row_get_selected(self->side);
    guint64 seed = 0;
    QdError error;
    g_autoptr(QdRecord) record = self->position != NULL
                                     ? qd_record_copy(self->position, &error)
                                     : qd_record_new(self->game, &settings, NULL, &error);
    const QdSide mine = side == EITHER_SIDE ? (QdSide)g_random_boolean() : (QdSide)side;
    if (record != NULL)
        record->clock = read_clock(self);
    if (record == NULL || !read_seed(self, &seed) ||
        !read_opponent(self, &record->seats[qd_opponent(mine)], &error) ||
        !qd_host_label_record(record, &error) || !read_names(self, record, &error))
        return;
    record->seed = seed;
    record->own_dice = gtk_switch_get_active(self->own_dice);
    g_settings_set_string(qd_preferences(), "opponent",
                          qd_seat_write(&record->seats[qd_opponent(mine)]).text);
    if (qd_computer_takes_elo(&record->seats[qd_opponent(mine)]))
        g_settings_set_int(qd_preferences(), "engine-elo", record->seats[qd_opponent(mine)].elo);
    g_settings_set_boolean(qd_preferences(), "warnings", gtk_switch_get_active(self->warnings));
    self->chosen(self->owner, g_steal_pointer(&record));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void
on_start_for_two(QdNewGame *self)
{
    adw_combo_row_set_selected(self->opponent, 0);
    on_start(self);
}

static void
add_setting(QdNewGame *self, int index, int value)
{
    const QdSetting *setting = &self->game->settings[index];
    GtkWidget *row = setting->choices != NULL ? adw_combo_row_new() : adw_action_row_new();
    g_object_set(row, "use-markup", FALSE, "title", _(setting->title), "subtitle",
                 setting->help != NULL ? _(setting->help) : "", NULL);
    if (setting->choices != NULL) {
        g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
        for (const QdChoice *choice = setting->choices; choice->name != NULL; choice++)
            gtk_string_list_append(titles, _(choice->title));
        g_object_set(row, "model", titles, "selected", value, NULL);
        self->settings[index] = row;
    } else {
        self->settings[index] = gtk_spin_button_new_with_range(0, setting->most, 1);
        g_object_set(self->settings[index], "valign", GTK_ALIGN_CENTER, "value", (double)value,
                     NULL);
        qd_widget_name(self->settings[index], _(setting->title));
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), self->settings[index]);
    }
    gtk_list_box_insert(self->options, row, index);
}

/* A bot is offered only where the user has chosen it before, and not where a file names it. */
static void
select_opponent(QdNewGame *self, const QdSeat *seat)
{
    guint index = 0;
    if (seat->kind == QD_SEAT_BOT && seat->trust != QD_TRUST_NONE) {
        set_bot(self, seat);
        index = self->players->len;
    } else if (!g_ptr_array_find_with_equal_func(self->players, qd_seat_write(seat).text,
                                                 g_str_equal, &index)) {
        index = COMPUTER;
    }
    adw_combo_row_set_selected(self->opponent, index);
}

static QdSeat
recall_opponent(const QdGame *game)
{
    g_autofree char *last = g_settings_get_string(qd_preferences(), "opponent");
    QdSeat seat;
    if (!qd_seat_parse(game, qd_span(last), &seat, NULL))
        seat = (QdSeat){.kind = QD_SEAT_EASY};
    seat.trust = QD_TRUST_SANDBOXED;
    return seat;
}

static void
offer_strengths(QdNewGame *self, const QdSeat *seat, bool is_seated)
{
    const QdLevel level = qd_seat_level(seat) != 0 ? qd_seat_level(seat) : QD_LEVEL_EASY;
    const int elo = is_seated && seat->kind == QD_SEAT_ENGINE
                        ? seat->elo
                        : g_settings_get_int(qd_preferences(), "engine-elo");
    guint chosen = 0;
    for (guint i = 0; i < G_N_ELEMENTS(elos); i++) {
        gtk_string_list_append(self->strengths, elos[i] > 0 ? qd_phrase(_("Elo %d"), elos[i]).text
                                                            : _("Full strength"));
        if (elos[i] > 0 ? elos[i] <= elo : elo == 0)
            chosen = i;
    }
    adw_combo_row_set_selected(self->level, level - QD_LEVEL_LOWEST);
    adw_combo_row_set_selected(self->strength, chosen);
    gtk_switch_set_active(self->warnings, g_settings_get_boolean(qd_preferences(), "warnings"));
    gtk_widget_set_visible(self->warnings_row, qd_game_has_warnings(self->game));
}

static void
offer_players(QdNewGame *self, const QdRecord *model)
{
    const QdGame *game = self->game;
    self->players = qd_computer_list_players(game);
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(self->opponents)); i < self->players->len;
         i++)
        gtk_string_list_take(self->opponents,
                             qd_host_name_engine((char *)self->players->pdata[i] + strlen("uci:")));
    gtk_string_list_append(self->opponents, _("A bot of yours"));
    gtk_string_list_splice(self->sides, 0, 0,
                           (const char *[]){_(game->sides[QD_FIRST].name),
                                            _(game->sides[QD_SECOND].name), _("Either"), NULL});

    const QdSide mine =
        model != NULL && model->seats[QD_FIRST].kind != QD_SEAT_HUMAN ? QD_SECOND : QD_FIRST;
    const QdSeat opponent = model != NULL ? model->seats[qd_opponent(mine)] : recall_opponent(game);
    offer_strengths(self, &opponent, model != NULL);
    select_opponent(self, &opponent);
    adw_combo_row_set_selected(self->side, mine);
}

/* Those of the game that is to be changed, if there is one, and else those that were last used. */
static void
offer_names(QdNewGame *self, const QdRecord *changed)
{
    g_auto(GStrv) last = g_settings_get_strv(qd_preferences(), "names");
    const bool has_last = g_strv_length(last) == 2;
    const char *names[] = {has_last ? last[0] : qd_host_user_name(), has_last ? last[1] : ""};
    int n_named = 0;
    for (int side = QD_FIRST; changed != NULL && side <= QD_SECOND; side++) {
        if (changed->seats[side].kind == QD_SEAT_HUMAN)
            names[n_named++] = qd_record_name(changed, (QdSide)side);
    }
    gtk_editable_set_text(self->first_name, names[0]);
    gtk_editable_set_text(self->second_name, names[1]);
    self->remembers_names = changed == NULL;
}

static void
offer_options(QdNewGame *self, const QdRecord *model)
{
    const QdGame *game = self->game;
    const QdSettings settings = model != NULL ? model->settings : qd_settings_usual(game);
    for (int i = 0; self->position == NULL && i < QD_MAX_SETTINGS && game->settings[i].name != NULL;
         i++)
        add_setting(self, i, settings.values[i]);
    if (model != NULL && model->clock.allowance > 0) {
        adw_combo_row_set_selected(self->clock, model->clock.bronstein ? BRONSTEIN : FISCHER);
        gtk_spin_button_set_value(self->minutes, (double)model->clock.allowance / MS_A_MINUTE);
        gtk_spin_button_set_value(self->increment, model->clock.increment / 1000.0);
    }
    gtk_switch_set_active(self->own_dice, model != NULL && model->own_dice);
    gtk_widget_set_visible(GTK_WIDGET(self->clock), game->has_clock);
    gtk_widget_set_visible(self->minutes_row, game->has_clock);
    gtk_widget_set_visible(self->increment_row, game->has_clock);
    gtk_widget_set_visible(self->own_dice_row, game->has_dice);
    gtk_widget_set_visible(self->seed_row, game->has_dice);
    gtk_widget_set_visible(GTK_WIDGET(self->options),
                           game->has_clock || game->has_dice || self->settings[0] != NULL);
}

static void
finalize(GObject *object)
{
    g_clear_pointer(&QD_NEW_GAME(object)->players, g_ptr_array_unref);
    qd_record_free(QD_NEW_GAME(object)->position);
    G_OBJECT_CLASS(qd_new_game_parent_class)->finalize(object);
}

static void
qd_new_game_class_init(QdNewGameClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/new-game.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, start);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, for_two);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, opponent);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, opponents);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, bot_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, level);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, strength);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, strengths);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, warnings_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, warnings);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, side);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, sides);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, first_name);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, second_name);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, options);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, clock);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, minutes_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, increment_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, minutes);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, increment);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, own_dice_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, own_dice);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, seed_row);
    gtk_widget_class_bind_template_child(widget_class, QdNewGame, seed);
    gtk_widget_class_bind_template_callback(widget_class, choose_bot);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
    gtk_widget_class_bind_template_callback(widget_class, on_start_for_two);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void
qd_new_game_init(QdNewGame *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static QdNewGame *
new_dialog(gpointer owner, const QdGame *game, const char *title, QdStartFunc start)
{
    QdNewGame *self = g_object_new(QD_TYPE_NEW_GAME, "transient-for", gtk_widget_get_root(owner),
                                   "title", title, NULL);
    self->game = game;
    self->owner = owner;
    self->chosen = start;
    return self;
}

static void
present(QdNewGame *self)
{
    refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->start));
    qd_present_dialog(self);
}

void
qd_ask_for_game(gpointer owner, const QdGame *game, const QdRecord *model, bool players_only,
                QdStartFunc start)
{
    QdNewGame *self = new_dialog(owner, game, players_only ? _("Players") : _(game->title), start);
    self->is_for_players = players_only;

    /* Changing sides would give the computer's secrets away. */
    self->side_is_fixed =
        players_only && qd_game_has_secrets(game) && qd_record_count_people(model) == 1;
    offer_players(self, model);
    offer_names(self, players_only ? model : NULL);
    offer_options(self, model);
    if (players_only) {
        gtk_widget_hide(GTK_WIDGET(self->options));
        gtk_button_set_label(self->start, _("_Apply"));
    }
    present(self);
}

void
qd_ask_for_game_from(gpointer owner, QdRecord *position, QdStartFunc start)
{
    QdNewGame *self = new_dialog(owner, position->game, _(position->game->title), start);
    self->position = position;
    offer_players(self, NULL);
    offer_names(self, NULL);
    offer_options(self, NULL);
    adw_combo_row_set_selected(self->side, qd_record_turn(position).side);
    present(self);
}
