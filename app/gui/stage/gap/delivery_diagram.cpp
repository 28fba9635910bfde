#include <algorithm>

#include "app/gui/stage/gap/diagram.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr int most_tokens = 12;

// Of one call or property since the run began: how much got across, and why the rest did not.
struct Account {
    QString name;
    Traffic traffic = Traffic::property;
    Count arrived = 0;
    Count missing = 0;
    QString words{};
};

Account account_of_call(const Diagram& diagram, RpcId id) {
    const RpcDecl& rpc = diagram.scenario().rpcs[id];
    const RpcCounters& own = diagram.client.counters.rpcs[id];
    Account account{qt_text(rpc.name), traffic_of_call(id, rpc.reliable),
                    own.of(Fate::executed) + own.of(Fate::local)};
    Count most = 0;
    const auto add = [&](Count count, const QString& words) {
        account.missing += count;
        if (count > most) account.words = words;
        most = std::max(most, count);
    };
    add(own.of(Fate::lost), QObject::tr("%1 lost on the way"));
    add(own.of(Fate::capped), QObject::tr("%1 over the cap"));
    add(own.of(Fate::saturated), QObject::tr("%1 over budget"));
    add(own.of(Fate::irrelevant), QObject::tr("%1 called while out of range"));
    add(own.of(Fate::not_owner), QObject::tr("%1 dropped: not the owner"));
    add(own.of(Fate::dormant), QObject::tr("%1 dropped: the actor is dormant"));
    add(own.of(Fate::rejected) + own.of(Fate::too_large), QObject::tr("%1 refused"));
    add(own.of(Fate::closed), QObject::tr("%1 cut off"));
    if (rpc.kind == RpcKind::multicast && diagram.client.joined > 0s)
        add(std::max<Count>(0, diagram.frame.server().counters.rpcs[id].called - own.of(Fate::addressed)),
            QObject::tr("%1 called before it joined"));
    account.words =
        account.missing == 0
            ? QObject::tr("%1 ran").arg(account.arrived)
            : account.words.arg(QObject::tr("%1 of %2").arg(most).arg(account.arrived + account.missing));
    return account;
}

Account account_of_property(const Diagram& diagram, PropertyId id) {
    const PropertyDecl& property = diagram.scenario().properties[id];
    const PropertyCounters& all = diagram.frame.server().counters.properties[id];
    const PropertyCounters& own = diagram.client.counters.properties[id];
    Account account{qt_text(property.name), Traffic::property, own.received};
    account.words = QObject::tr("%1 received").arg(own.received);
    if (!property.replicated) return {account.name, Traffic::property, 0, 0, QObject::tr("not replicated")};
    const ActorView* const actor = property.actor == builtin::character
                                       ? nullptr
                                       : diagram.client.actor(diagram.frame.actors.first_of(property.actor));
    const PropertyView* const copy = actor != nullptr ? actor->property(id) : nullptr;
    const auto miss = [&](Count count, const QString& words) {
        if (count > 0 && account.missing == 0)
            account = {account.name, Traffic::property, own.received, count, words.arg(count)};
    };
    if (actor == nullptr) return account;
    if (!actor->present && own.received > 0)
        return {account.name, Traffic::property, 0, 1, QObject::tr("out of range: actor destroyed")};

    const Count unsent = all.changes - own.received;
    const Reason hold = copy != nullptr ? copy->hold : Reason::out_of_range;
    if (hold == Reason::dormant) miss(all.dormant, QObject::tr("%1 while dormant, not sent"));
    if (hold == Reason::out_of_range) miss(unsent, QObject::tr("%1 out of range, not sent"));
    if (hold == Reason::initial_only) miss(unsent, QObject::tr("%1 after the first, not sent"));
    if (hold == Reason::over_budget) miss(unsent, QObject::tr("%1 held back by the budget"));
    if (hold == Reason::paused) miss(unsent, QObject::tr("%1 held back: the client is silent"));
    if (all.dormant == 0 && unsent > 1) {
        miss(std::min(unsent, all.overwritten), QObject::tr("%1 fell between net updates"));
        miss(std::min(unsent, own.lost), QObject::tr("%1 lost on the way"));
    }
    return account;
}

// The host receives nothing, so only a Blueprint's OnRep runs there.
Account account_of_host(const Diagram& diagram, PropertyId id) {
    const PropertyDecl& property = diagram.scenario().properties[id];
    const Count changes = diagram.frame.server().counters.properties[id].changes;
    const QString name = QObject::tr("OnRep_%1, on the host").arg(qt_text(property.name));
    if (property.blueprint) return {name, Traffic::property, changes, 0, QObject::tr("%1 ran").arg(changes)};
    return {name, Traffic::property, 0, changes, QObject::tr("never runs: nothing is received")};
}

void paint_account(Diagram& diagram, const Account& account, double height) {
    const Colors& colors = diagram.colors;
    const double unit = diagram.unit;
    QRectF box = diagram.take(height).adjusted(1, 1, -1, -4 * unit);
    diagram.painter.setPen(QPen{account.missing > 0 ? colors.failure : colors.line, 1.5 * unit});
    diagram.painter.setBrush(colors.panel);
    diagram.painter.drawRoundedRect(box, 7 * unit, 7 * unit);
    const bool is_tall = box.height() >= 56 * unit;
    const bool is_roomy = box.height() >= 110 * unit;
    box.adjust(7 * unit, 2 * unit, -7 * unit, -2 * unit);
    const double line = std::min(28 * unit, box.height() / (is_tall ? 3 : 2));
    diagram.text_in({box.topLeft(), QSizeF{box.width(), line}}, account.name, colors.of(account.traffic),
                    is_roomy ? 16 : 13, Qt::AlignLeft);
    if (is_tall)
        diagram.text_in({box.left(), box.bottom() - line, box.width(), line}, account.words,
                        account.missing > 0 ? colors.failure : colors.muted, is_roomy ? 15 : 12,
                        Qt::AlignLeft);
    box.adjust(0, line, 0, is_tall ? -line : 0);

    const Count all = account.arrived + account.missing;
    const auto tokens = static_cast<int>(std::min<Count>(all, most_tokens));
    const int crosses = account.missing == 0
                            ? 0
                            : std::max(1, qRound(tokens * to_setting(account.missing) / to_setting(all)));
    const double side = Diagram::cell_for(most_tokens, box.size(), 44 * unit);
    const int columns = std::max(1, static_cast<int>(box.width() / side));
    for (int token = 0; token < tokens; ++token) {
        const int row = token / columns;
        const QPointF centre = box.topLeft() + QPointF{token % columns + 0.5, row + 0.5} * side;
        token < tokens - crosses
            ? draw_traffic(diagram.painter, account.traffic, centre, 0.34 * side, colors.of(account.traffic))
            : draw_cross(diagram.painter, centre, 0.27 * side, colors.failure, 0.15 * side);
    }
}

}  // namespace

void paint_delivery(Diagram& diagram) {
    std::vector<Account> accounts;
    for (const NetField field : diagram.staging.follow) {
        const Account account = field.is_call ? account_of_call(diagram, field.declaration)
                                              : account_of_property(diagram, field.declaration);
        if (!field.is_call || account.arrived + account.missing > 0) accounts.push_back(account);
        if (!field.is_call && diagram.scenario().engine.listen_server &&
            diagram.scenario().properties[field.declaration].notify != Notify::none)
            accounts.push_back(account_of_host(diagram, field.declaration));
    }
    diagram.line(QObject::tr("So far, for %1").arg(client_name(diagram.client.client).toLower()),
                 diagram.colors.muted, 13);
    const auto fitting = std::clamp<std::size_t>(
        static_cast<std::size_t>(std::max(0.0, diagram.box.height()) / (38 * diagram.unit)), 1, 8);
    accounts.resize(std::min(accounts.size(), fitting));
    const double height = std::min(150 * diagram.unit, diagram.box.height() / std::max(1, size_of(accounts)));
    for (const Account& account : accounts) paint_account(diagram, account, height);
}

}  // namespace replab
