#include "app/gui/code/tuning.h"

#include <algorithm>

#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/figures/caption.h"
#include "sim/scenario/emulation.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr std::size_t most_listed_changes = 12;

// A slider shows its unit, so a bare number typed into it means that unit.
std::string with_shown_unit(const Field& field, double current, const std::string& typed) {
    std::string digits = typed;
    std::ranges::replace(digits, ',', '.');
    if (!number_in(digits)) return typed;
    Field plain = field;
    plain.zero_means = {};
    const std::string shown = quantity_text(plain, current);
    return typed + shown.substr(std::min(shown.find(' '), shown.size()));
}

struct Ways {
    double down = 0;
    double up = 0;
};

// Of a setting for both ways, when either has since been set apart from it.
std::optional<Ways> unequal_ways(const Scenario& scenario, const Setting& both) {
    const std::string key{both.field->key};
    const std::string prefix = both.path.substr(0, both.path.size() - key.size());
    if (!has_setting(scenario, prefix + "down." + key)) return {};
    const double down = find_setting(scenario, prefix + "down." + key)->get(scenario);
    const double up = find_setting(scenario, prefix + "up." + key)->get(scenario);
    if (down == both.get(scenario) && up == down) return {};
    return Ways{down, up};
}

// The label names both, and the slider stands at the worse.
void show_ways(SettingRow& row, const Field& field, Ways ways) {
    row.label = Tuning::tr("%1: %2 down, %3 up")
                    .arg(qt_text(field.key == "loss" ? "Loss" : field.label),
                         qt_text(quantity_text(field, ways.down)), qt_text(quantity_text(field, ways.up)));
    row.value_text = qt_text(quantity_text(field, std::max(ways.down, ways.up)));
    row.position = slider_position(field, std::max(ways.down, ways.up));
}

}  // namespace

void Tuning::open(const Scenario& opening, std::vector<std::string> controls) {
    opening_ = opening;
    controls_ = std::move(controls);
    touched_.clear();
    chosen_ = opening;
    scope_ = nobody;
    show(opening);
}

void Tuning::show(const Scenario& scenario) {
    shown_ = scenario;
    refresh();
}

void Tuning::recall(const Scenario& chosen) {
    chosen_ = chosen;
    for (const Assignment& change : differences(opening_, chosen)) touch(change.path);
}

// A setting stays listed when it is put back, or its slider would vanish in the middle of a drag.
void Tuning::touch(const std::string& path) {
    if (touched_.size() < most_listed_changes && std::ranges::count(touched_, path) == 0)
        touched_.push_back(path);
}

void Tuning::change(const Assignment& assignment) {
    touch(assignment.path);
    assign(chosen_, assignment);
    assign(shown_, assignment);
    refresh();
    emit changed(assignment);
}

void Tuning::refresh() {
    if (scope_ >= shown_.game.players) scope_ = nobody;
    lines_ = code_for(shown_, controls_);
    std::vector<SettingRow> network;
    std::vector<SettingRow> others;
    for (const std::string& path : controls_) {
        if (std::ranges::count(lines_, qt_text(path), &CodeLine::path) > 0) continue;
        const Setting setting = setting_at(qt_text(scoped(path)));
        SettingRow row = row_of(setting, shown_, opening_);
        row.label = qt_text(setting_at(qt_text(path)).title());
        if (const std::optional<Ways> ways = unequal_ways(shown_, setting))
            show_ways(row, *setting.field, *ways);
        const bool is_on_the_wire = path == "players" || path == "net.latency" || path == "net.loss";
        if (is_on_the_wire && setting.own_label.empty() && !unequal_ways(shown_, setting))
            row.label =
                path == "players" ? tr("Players") : (path == "net.loss" ? tr("Loss") : tr("Round trip"));
        (is_on_the_wire ? network : others).push_back(std::move(row));
    }
    const auto second = lines_.begin() + start_of_second_column(lines_, 2.4 * size_of(others));
    code_.assign({lines_.begin(), second});
    more_code_.assign({second, lines_.end()});
    network_.assign(std::move(network));
    others_.assign(std::move(others));
    elsewhere_.assign(changes_without_a_control());
    emit shownChanged();
}

std::vector<SettingRow> Tuning::changes_without_a_control() const {
    std::vector<SettingRow> rows;
    for (const std::string& path : touched_) {
        const auto is_its_control = [&](const std::string& control) { return scoped(control) == path; };
        if (path == "engine.rules" || std::ranges::any_of(controls_, is_its_control)) continue;
        const Setting setting = setting_at(qt_text(path));
        rows.push_back(row_of(setting, shown_, opening_));
        rows.back().label = qt_text(setting.title());
    }
    return rows;
}

void Tuning::slide(const QString& path, double position) {
    const Setting setting = setting_at(path);
    const double value = slider_value(slider_range(setting, opening_), position);
    if (value != setting.get(shown_) || unequal_ways(shown_, setting)) change({setting.path, value});
}

void Tuning::nudge(const QString& path, int direction) {
    const Setting setting = setting_at(path);
    change(
        {setting.path, next_slider_value(slider_range(setting, opening_), setting.get(shown_), direction)});
}

void Tuning::choose(const QString& path, int choice) {
    change({path.toStdString(), to_setting(choice)});
}

void Tuning::chooseInCode(int line, int choice) {
    const CodeLine chosen = lines_.at(line);
    if (choice != chosen.choice)
        change({chosen.path.toStdString(), chosen.values.empty() ? choice : chosen.values.at(choice)});
}

QString Tuning::type(const QString& path, const QString& text) {
    const Setting setting = setting_at(path);
    const double current = setting.get(shown_);
    const Result<double> value = parse_quantity(
        *setting.field, with_shown_unit(*setting.field, current, text.trimmed().toStdString()));
    if (!value) return qt_text(value.message());
    if (*value != current) change({setting.path, *value});
    return {};
}

void Tuning::setScope(int scope) {
    scope_ = scope - 1;
    refresh();
}

QStringList Tuning::scopes() const {
    return QStringList{tr("All clients")} + client_names(shown_.game.players);
}

QStringList Tuning::profiles() {
    return texts_of(net_profiles, &NetProfile::name);
}

int Tuning::profile() const {
    const NetSettings& net = scope_ == nobody ? shown_.net : shown_.clients.at(scope_).net;
    const auto match = std::ranges::find_if(net_profiles, [&](const NetProfile& each) {
        return each.latency == seconds(net.latency()) && each.jitter == seconds(net.each_way.jitter) &&
               each.loss == net.each_way.loss;
    });
    return match == net_profiles.end() ? -1 : static_cast<int>(match - net_profiles.begin());
}

void Tuning::setProfile(int profile) {
    for (const Assignment& each : net_profiles.at(profile).assignments())
        change({scoped(each.path), each.value});
}

// A rule set with a row changed by name is no longer that rule set, and must not pass for it.
QStringList Tuning::ruleSets() const {
    QStringList names;
    for (const RuleSet rules : {RuleSet::textbook, RuleSet::ue4, RuleSet::ue5}) {
        names.append(qt_text(rules == shown_.engine.rules ? rules_label(shown_.engine)
                                                          : std::string{label_of(rules)}));
    }
    return names;
}

QStringList Tuning::ruleSetHints() {
    return {tr("The simple model that many articles teach"), tr("The stock engine, 4.27"),
            tr("The stock engine, a recent release")};
}

void Tuning::setRuleSet(int rules) {
    choose(QStringLiteral("engine.rules"), rules);
}

std::string Tuning::scoped(const std::string& path) const {
    return scope_ != nobody && path.starts_with("net.") ? client_prefix(scope_) + path : path;
}

Setting Tuning::setting_at(const QString& path) const {
    return *find_setting(shown_, path.toStdString());
}

}  // namespace replab
