#include "app/handout/cheat_sheet.h"

#include "sim/replication/rpc_routing.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

QString where_it_runs(Route route, bool from_server) {
    switch (route.remote) {
        case Remote::server: return QObject::tr("The server");
        case Remote::owner: return QObject::tr("The owning client");
        case Remote::all_clients: return QObject::tr("The server, and each client it is relevant to");
        case Remote::dropped: return QObject::tr("<b>Nowhere: it is dropped</b>");
        case Remote::none: break;
    }
    return from_server ? QObject::tr("The server") : QObject::tr("The caller only");
}

// From the model's own routing, so that the two cannot disagree.
QList<QStringList> who_runs_what() {
    QList<QStringList> rows{{QObject::tr("Called on"), QObject::tr("The actor's owner"),
                             QObject::tr("A Server RPC runs on"), QObject::tr("A Client RPC runs on"),
                             QObject::tr("A NetMulticast runs on")}};
    for (const bool from_server : {true, false}) {
        for (const bool owned : {true, false}) {
            QStringList row = from_server
                                  ? QStringList{QObject::tr("The server"),
                                                owned ? QObject::tr("A client") : QObject::tr("No client")}
                                  : QStringList{QObject::tr("A client"), owned ? QObject::tr("That client")
                                                                               : QObject::tr("Anyone else")};
            for (const RpcKind kind : {RpcKind::server, RpcKind::client, RpcKind::multicast})
                row << where_it_runs(
                    from_server ? route_from_server(kind, owned) : route_from_client(kind, owned),
                    from_server);
            rows << row;
        }
    }
    return rows;
}

QList<QStringList> call_or_property() {
    return {{QObject::tr("What you have"), QObject::tr("Send it as"), QObject::tr("Because")},
            {QObject::tr("State: a door is open, health is 23"),
             QObject::tr("<b>A replicated property</b>, with an OnRep"),
             QObject::tr("The latest value reaches late joiners and players who come into range.")},
            {QObject::tr("A request that matters: buy, reload"),
             QObject::tr("<b>A reliable Server RPC</b>, checked on the server"),
             QObject::tr("It runs once and in order. Call it on an actor that the client owns.")},
            {QObject::tr("A rare message to one player"), QObject::tr("<b>A reliable Client RPC</b>"),
             QObject::tr("It is sent again until it arrives.")},
            {QObject::tr("A passing effect: a flash, a sound"),
             QObject::tr("<b>An unreliable multicast</b>, or a replicated counter with an OnRep"),
             QObject::tr("A missing one does no harm, and it holds nothing back.")},
            {QObject::tr("Anything sent in every frame"), QObject::tr("<b>Unreliable</b>, or a property"),
             QObject::tr("The next one replaces it. Reliable ones fill the buffer.")}};
}

int slots_under(RuleSet rules) {
    Scenario scenario;
    assign(scenario, Assignment{"engine.rules", to_setting(rules)});
    return scenario.engine.reliable_buffer;
}

QList<QStringList> what_gets_dropped() {
    return {{QObject::tr("When"), QObject::tr("Reliable call"), QObject::tr("Unreliable call"),
             QObject::tr("Property")},
            {QObject::tr("Its packet is lost"), QObject::tr("Sent again. Later ones on that actor wait"),
             QObject::tr("<b>Gone</b>"), QObject::tr("Sent again, with its newest value")},
            {QObject::tr("The connection is over budget"), QObject::tr("Still sent"),
             QObject::tr("<b>Dropped</b>, except that a multicast waits for its actor's turn"),
             QObject::tr("Waits, by priority")},
            {QObject::tr("A client joins later, or is out of range"),
             QObject::tr("A multicast <b>never arrives</b>"), QObject::tr("A multicast <b>never arrives</b>"),
             QObject::tr("The current value arrives with the actor")},
            {QObject::tr("Many are sent at once"),
             QObject::tr("A full buffer <b>disconnects</b> the player: %1 slots in UE4, reportedly %2 in UE5")
                 .arg(slots_under(RuleSet::ue4))
                 .arg(slots_under(RuleSet::ue5)),
             QObject::tr("Only %1 multicasts of one function go in a net update")
                 .arg(Scenario{}.engine.max_rpc_per_net_update),
             QObject::tr("Values between two net updates are <b>skipped</b>")},
            {QObject::tr("The actor is dormant"), QObject::tr("A Server RPC is <b>dropped</b>"),
             QObject::tr("A Server RPC is <b>dropped</b>"), QObject::tr("Not sent until it is flushed")}};
}

}  // namespace

void add_cheat_sheet(Paper& paper) {
    paper.add_title(QObject::tr("Replication on one page"),
                    QObject::tr("Unreal Engine's default replication, as RepLab models it."));
    paper.add_heading(QObject::tr("Who runs what"));
    paper.add_table(who_runs_what(), {13, 17, 23, 19, 28});
    paper.add_html(
        QObject::tr("<span style='font-size:12px'>BeginPlay, Tick and overlaps run on every machine "
                    "that has the actor, and a timer runs where it was set. The GameMode "
                    "is on the server only. An OnRep runs on clients, and only a Blueprint one runs on the "
                    "server too.</span>"));
    paper.add_heading(QObject::tr("Call or property"));
    paper.add_table(call_or_property(), {29, 33, 38});
    paper.add_heading(QObject::tr("What gets dropped"));
    paper.add_table(what_gets_dropped(), {22, 28, 25, 25});
}

}  // namespace replab
