#include <map>

#include "app/gui/items/arena_painter.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"

namespace replab {
namespace {

constexpr Time ring_time = 400ms;
constexpr Time label_time = 1500ms;

bool is_cue_state(const Scenario& scenario, PropertyId property) {
    return std::ranges::any_of(
        scenario.cues, [&](const CueDecl& cue) { return cue.duration > 0s && cue.state == property; });
}

}  // namespace

// Only where a player could be outside it.
void ArenaPainter::paint_cull_distances() {
    painter_.setPen(QPen{faded(colors_.accent, 0.55), 1.2 * style_.unit, Qt::DashLine});
    painter_.setBrush(Qt::NoBrush);
    const auto ring = [&](ActorId actor, Vec2 centre) {
        const ActorDecl& declaration = scenario_.declaration_of(actor);
        const double radius = declaration.cull_distance * style_.lens.scale;
        if (!declaration.always_relevant && declaration.cull_distance < scenario_.game.arena_size)
            painter_.drawEllipse(screen(centre), radius, radius);
    };
    for (const ActorView& actor : machine_.actors) {
        if (!Scenario::is_pawn(actor.actor)) ring(actor.actor, actor.position);
    }
    for (const PawnView& pawn : machine_.pawns) {
        if (pawn.player == emphasis_.pawn) ring(pawn.player, pawn.position);
    }
}

void ArenaPainter::paint_actor(const ActorView& actor) {
    const bool is_pawn = Scenario::is_pawn(actor.actor);
    if (is_pawn && is_crowded() && actor.actor != std::max(machine_.client, 0)) return;
    const QPointF centre = anchor_of(actor.actor, actor.position);
    const double half = is_pawn ? style_.pawn_size : 10 * style_.unit;
    if (!is_pawn) paint_box(actor, {centre - QPointF{half, half}, centre + QPointF{half, half}});

    const std::vector<Tag> tags = tags_of(actor);
    const QRectF& view = style_.lens.view;
    const double reach = half + 3 * style_.unit;
    painter_.setFont(text_font(11 * style_.unit, QFont::Medium));
    // At the top edge a bare name goes beside its box, out of the fight's way.
    if (tags.size() == 1 && !is_pawn && centre.y() < view.height() / 4) {
        const QPointF beside = centre + QPointF{reach + 3 * style_.unit, 0};
        if (label_box(painter_, beside, Qt::AlignLeft, tags[0].text).right() < view.right())
            return draw_tag(beside, Qt::AlignLeft, tags[0].text, tags[0].color);
    }
    const double line_height = 14 * style_.unit;
    const double needed = line_height * size_of(tags);
    QPointF pen = centre + QPointF{0, centre.y() + reach + needed <= view.bottom() ? reach : -reach - needed};
    for (const Tag& tag : tags) {
        draw_tag(pen, Qt::AlignTop, tag.text, tag.color);
        pen.ry() += line_height;
    }
}

// A door, a lamp or a lid is lit while one of its flags is set. A lone count stands inside.
void ArenaPainter::paint_box(const ActorView& actor, const QRectF& box) {
    const double unit = style_.unit;
    const auto type_of = [&](const PropertyView& property) {
        return scenario_.properties[property.property].type;
    };
    const bool lit = std::ranges::any_of(actor.properties, [&](const PropertyView& property) {
        return type_of(property) == ValueType::boolean && property.value.number != 0;
    });
    painter_.setPen(QPen{actor.present ? colors_.text : colors_.muted, 1.4 * unit,
                         actor.present ? Qt::SolidLine : Qt::DotLine});
    painter_.setBrush(lit ? colors_.good : colors_.well);
    painter_.drawRoundedRect(box, 3 * unit, 3 * unit);

    if (actor.properties.size() != 1 || type_of(actor.properties[0]) != ValueType::int32) return;
    const PropertyView& count = actor.properties[0];
    const double number = count.value.number;
    const QString text =
        std::abs(number) < 1000 ? QString::number(number) : QString::number(std::trunc(number / 1000)) + u'k';
    if (text.size() > 4) return;
    painter_.setFont(text_font((text.size() < 3 ? 12 : 9) * unit, QFont::Bold));
    draw_label(painter_, box.center(), Qt::AlignCenter, text,
               count.standing == PropertyView::Standing::wrong ? colors_.failure : colors_.good);
}

// Its name, and each value that has no gauge.
std::vector<ArenaPainter::Tag> ArenaPainter::tags_of(const ActorView& actor) const {
    const bool is_pawn = Scenario::is_pawn(actor.actor);
    std::vector<Tag> tags;
    if (!is_pawn) {
        QString name = qt_text(actor.name);
        if (!style_.lens.view.contains(screen(actor.position)))
            name += QObject::tr(", %1 out").arg(length_text(100 * std::round(length(actor.position) / 100)));
        if (machine_.client == nobody && scenario_.declaration_of(actor.actor).dormancy != Dormancy::awake)
            name += QObject::tr(" (dormant)");
        tags.push_back({name, actor.present ? colors_.text : colors_.muted});
        if (!actor.present) tags.push_back({QObject::tr("not on this client"), colors_.muted});
    }
    const std::array<Tag, 3> standings{{{{}, colors_.good},
                                        {QObject::tr("  behind"), colors_.muted},
                                        {QObject::tr("  wrong"), colors_.failure}}};
    for (const PropertyView& property : actor.properties) {
        const bool has_gauge =
            std::ranges::count(emphasis_.gauges, Gauge{Gauge::Kind::property, property.property}) > 0;
        if (has_gauge || (is_pawn && is_cue_state(scenario_, property.property))) continue;
        const PropertyDecl& declaration = scenario_.properties[property.property];
        tags.push_back(standings.at(static_cast<std::size_t>(property.standing)));
        tags.back().text.prepend(
            qt_text(declaration.name + " = " + value_text(declaration.type, property.value)));
    }
    return tags;
}

// Each declared call, cue and OnRep is named above its actor, with how often it has run lately.
void ArenaPainter::paint_declared_effects() {
    struct Lately {
        const Effect* latest = nullptr;
        int count = 0;
    };
    std::map<std::tuple<ActorId, Effect::Kind, int>, Lately> happenings;
    for (const Effect& effect : machine_.effects) {
        const bool declared = effect.kind == Effect::Kind::call || effect.kind == Effect::Kind::property ||
                              effect.kind == Effect::Kind::named_cue;
        if (!declared || progress(effect.time, label_time) >= 1) continue;
        Lately& lately = happenings[{effect.actor, effect.kind, effect.subject}];
        lately.count = lately.latest != nullptr && lately.latest->time == effect.time ? lately.count + 1 : 1;
        lately.latest = &effect;
    }

    painter_.setFont(text_font(11 * style_.unit, QFont::Medium));
    std::map<ActorId, int> rows;
    for (const auto& [key, lately] : happenings) {
        const Effect& effect = *lately.latest;
        const auto [traffic, title] = describe(effect);
        const QColor color = colors_.of(traffic);
        const QPointF centre = anchor_of(effect.actor, effect.at);
        const bool in_crowd = Scenario::is_pawn(effect.actor) && is_crowded();
        if (const double age = progress(effect.time, ring_time); age < 1 && in_crowd) {
            const QPointF offset = qt_point(heading_of(130.0 + 45 * effect.subject)) *
                                   (style_.pawn_size + (4 + 3 * age) * style_.unit);
            draw_traffic(painter_, traffic, centre + offset, 2.6 * style_.unit, faded(color, 2 * (1 - age)));
        } else if (age < 1) {
            const double radius = style_.pawn_size + (4 + 12 * age) * style_.unit;
            painter_.setPen(QPen{faded(color, 1 - age), 1.6 * style_.unit});
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(centre, radius, radius);
        }
        if (title.isEmpty() ||
            (in_crowd && (effect.actor != emphasis_.pawn || progress(effect.time, ring_time) >= 1)))
            continue;

        QString name = title;
        if (lately.count > 1) name += QStringLiteral(" ×%1").arg(lately.count);
        const double rise = style_.pawn_size + (7 + 14 * rows[effect.actor]++) * style_.unit;
        draw_tag(centre - QPointF{0, rise}, Qt::AlignBottom, name,
                 faded(color, 3 * (1 - progress(effect.time, label_time))));
    }
}

std::pair<Traffic, QString> ArenaPainter::describe(const Effect& effect) const {
    if (effect.kind == Effect::Kind::call)
        return {traffic_of(effect.subject), qt_text(scenario_.rpcs[effect.subject].name)};
    if (effect.kind == Effect::Kind::named_cue) {
        const CueDecl& cue = scenario_.cues[effect.subject];
        return {Traffic::cue, qt_text(cue.duration > 0s ? cue.name + ": OnActive" : cue.name)};
    }
    const std::string& name = scenario_.properties[effect.subject].name;
    const bool runs_on_rep = machine_.status == Seat::Status::hosting
                                 ? scenario_.properties[effect.subject].blueprint
                                 : machine_.client != nobody;
    if (!runs_on_rep) return {Traffic::property, {}};
    if (!is_cue_state(scenario_, effect.subject)) return {Traffic::property, qt_text("OnRep_" + name)};
    return {Traffic::property, qt_text(name + (effect.value != 0 ? ": WhileActive" : ": OnRemove"))};
}

}  // namespace replab
