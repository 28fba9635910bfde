// What a machine did with its own copy of a property.

#include "sim/explain/narrator.h"

namespace replab {
namespace {

void tell_copy(Narrator& story, const Cause& cause, const PropertyDecl& property) {
    const std::string& wrong = story.scenario.properties[story.incident.subject].name;
    switch (cause.reason) {
        case Reason::server_wrote:
            return story.say(cause.from, "The server changed {}{}.", property.name,
                             story.at_line(cause.site));
        case Reason::client_wrote:
            story.say(cause.from, "Client {} set its own copy of {}{}.", story.client, property.name,
                      story.at_line(cause.site));
            if (!property.replicated && property.code_type != nullptr)
                return story.rule("A member that is not replicated has a value of its own on each machine.");
            return story.rule(
                "A client's write stays on that client. The server sends only what has changed on the "
                "server.");
        case Reason::only_server_wrote:
            story.say(cause.from, "The server set {}{}, and nothing on client {} has set it since.",
                      property.name, story.at_line(cause.site), story.client);
            return story.rule("A property that is not replicated has a value of its own on each machine.");
        case Reason::joined_later:
            story.say(cause.from, "Client {} joined after that.", story.client);
            return story.rule(
                "A call is never repeated for a client that missed it. A replicated property is.");
        case Reason::got_actor_later:
            story.say(cause.from, "Client {} got {} after that, with its default values.", story.client,
                      story.actor_of(property.actor));
            return story.rule(
                "An actor that arrives brings only its replicated properties. Earlier calls are not "
                "repeated.");
        case Reason::no_on_rep_on_server:
            story.say(cause.from, "{} set {} on client {}{}. It did not run on the server.",
                      property.on_rep_name(), wrong, story.client, story.at_line(cause.site));
            story.rule(
                "A C++ OnRep does not run on the server, so a host misses it. A Blueprint one does run.");
            return story.offer("a Blueprint OnRep", "property." + property.name + ".blueprint", 1);
        case Reason::changes_merged:
            story.say(cause.from, "The server has set {} {} times. {} has set it {} times on client {}.",
                      wrong, cause.times, property.on_rep_name(), number_text(cause.amount), story.client);
            return story.rule("A net update sends the present value. Those in between are never sent.");
        default:
            story.say(cause.from, "Client {} copied {} from {}.", story.client, wrong, property.name);
            story.say(from_seconds(cause.amount), "The server's {} arrived only now.", property.name);
            return story.rule(
                "Calls, BeginPlay and Tick can all run before a value arrives. Only OnRep knows that it is "
                "there.");
    }
}

}  // namespace

bool tell_copy_cause(Narrator& story, const Cause& cause) {
    if (cause.reason < Reason::server_wrote || cause.reason > Reason::copied_too_early) return false;
    tell_copy(story, cause, story.scenario.properties[cause.subject]);
    return true;
}

}  // namespace replab
