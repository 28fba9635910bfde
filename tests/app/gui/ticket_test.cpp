#include <QTemporaryDir>
#include <QTest>

#include "app/files/lesson_library.h"
#include "app/files/write_file.h"
#include "app/gui/hunt/moves_item.h"
#include "app/gui/saved_state.h"
#include "tests/support/catch.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {

namespace {

void click_lane(WindowDriver& window, ClientId player, Time time) {
    const std::vector<QQuickItem*> items = window.visible_items();
    const auto* const lanes = qobject_cast<MovesItem*>(*std::ranges::find_if(
        items, [](QQuickItem* each) { return qobject_cast<MovesItem*>(each) != nullptr; }));
    QTest::mouseClick(&window.main().window(), Qt::LeftButton, {},
                      lanes->mapToScene(lanes->place_of(player, time)).toPoint());
}

void replace_in_code(Session& session, const QString& old, const QString& with) {
    session.drafts().type(0, QString{session.drafts().texts().front()}.replace(old, with));
    session.drafts().compile();
}

TEST_CASE("the board has twenty tickets, and enough of each kind") {
    const std::vector<Lesson> tickets = *bundled_tickets();
    CHECK(tickets.size() == 20);
    CHECK(std::ranges::count_if(tickets, [](const Lesson& each) {
              return each.ticket.value_or(Ticket{}).suits_blueprint;
          }) >= 14);
    WindowDriver window{MainWindow::smallest_size};
    for (const Lesson& each : tickets) {
        CAPTURE(each.id);
        CHECK((each.ticket.value_or(Ticket{}).wrong_fixes.size() >= 2 && each.ending));
        window.session().open(each);
        window.session().settle_at(4s);
        CHECK(window.clipped_texts().join(" | ").toStdString() == std::string{});
    }
}

TEST_CASE("a ticket is broken by hand, refuses a wrong fix, takes a right one, and is kept") {
    const QTemporaryDir home;
    {
        WindowDriver window;
        const SavedState saved_state{window.main(), home.path()};
        Session& session = window.session();
        window.click("Tickets");
        window.click("Sometimes the chest is shut for me");
        window.click("Join late");
        click_lane(window, 1, 1s);
        CHECK(window.soon_shows("It survives that"));
        window.click("Undo");
        click_lane(window, 1, 4s);
        CHECK(window.soon_shows("The chest is shut for player 2."));
        CHECK(window.soon_shows("1 move, par 1"));

        replace_in_code(session, "Unreliable", "Reliable");
        window.click("Try to break it");
        CHECK(window.soon_shows("Broken on try"));
        replace_in_code(session, "UPROPERTY()", "UPROPERTY(Replicated)");
        window.click("Try to break it");
        session.hunts()->wait();
        CHECK(window.soon_shows("It survived 1000 tries"));
        window.click("What to take away");
        CHECK(window.soon_shows("These are tempting"));
        window.click("Back to the tickets");
        CHECK(window.soon_shows("Solved at par"));
        session.resume();
        replace_in_code(session, "bLidUp = true;", "bLidUp = half typed");
    }
    WindowDriver window;
    const SavedState saved_state{window.main(), home.path()};
    window.click("Tickets");
    CHECK(window.soon_shows("Solved at par"));
    window.click("Sometimes the chest is shut for me");
    CHECK(window.session().drafts().texts().front().contains("half typed"));
}

TEST_CASE("a ticket that is shown earns no credit, and Why offers no fix in it") {
    WindowDriver window;
    Session& session = window.session();
    session.open(*load_lesson("ticket-01"));
    window.click("Show me");
    CHECK(window.soon_shows("Broken on try"));
    session.tickets()->board()->wait_for_outcome();
    window.click("Why?");
    session.why()->wait_for_trials();
    CHECK_FALSE(session.why()->question().isEmpty());
    CHECK(session.why()->remedies().isEmpty());
    window.click("Show me");
    session.hunts()->wait();
    CHECK(window.soon_shows("It survived"));
    CHECK(session.gallery()->record_of(session.guide()->lesson()) ==
          TicketRecord{false, true, {}, session.drafts().texts()});
}

TEST_CASE("progress is imported beside what is there, and a damaged file changes nothing") {
    const QTemporaryDir folder;
    WindowDriver window;
    Session& session = window.session();
    const Lesson ticket = *load_lesson("ticket-01");
    session.gallery()->keep(ticket, {false, false, 1, {"mine"}});
    REQUIRE(write_progress(folder.filePath("a.json"),
                           {{"first-shot"}, {{"ticket-01", {true, false, 3, {"theirs"}}}}})
                .empty());
    session.tickets()->import_progress(folder.filePath("a.json"));
    CHECK(session.gallery()->record_of(ticket) == TicketRecord{true, false, 1, {"theirs"}});
    CHECK(session.gallery()->done() == QStringList{"first-shot"});
    CHECK(read_progress(folder.filePath("a.json.replaced.json"))->tickets["ticket-01"].code ==
          QStringList{"mine"});

    REQUIRE(write_file(folder.filePath("b.json"), "{\n\"replab_progress\": 1,\n").empty());
    session.tickets()->import_progress(folder.filePath("b.json"));
    CHECK(window.soon_shows("this progress file is damaged"));
    CHECK(session.gallery()->record_of(ticket).solved);
}

TEST_CASE("any lesson can be hunted: Esc stops it, what it finds plays, and Restart takes the trouble away") {
    WindowDriver window;
    Session& session = window.session();
    session.open(*load_lesson("sandbox"));
    window.click("Try to break it");
    CHECK(session.hunts()->running());
    window.press(Qt::Key_Escape);
    CHECK_FALSE(session.hunts()->running());

    session.open(*load_lesson("late-joiner"), {.settings = {{"rpc.Multicast_OpenChest.reliable", 1}}});
    window.click("Try to break it");
    CHECK(window.soon_shows("joins late"));
    const auto has_a_latecomer = [&] {
        return std::ranges::any_of(window.frame().scenario->clients,
                                   [](const ClientSettings& each) { return each.join_at > 0s; });
    };
    CHECK(WindowDriver::eventually(has_a_latecomer));
    window.click("Restart");
    CHECK(WindowDriver::eventually([&] { return !has_a_latecomer(); }));
}

TEST_CASE("the hunt command says what broke it, and saves a run that breaks in the same way") {
    const Terminal terminal;
    const Outcome found = terminal.replab("hunt ticket-01 --moves late_join --json --save broken.replab");
    const QJsonObject report = found.json();
    CHECK(found.exit_code == 1);
    CHECK(report["moves"][0]["kind"] == "late_join");
    CHECK(terminal.replab("run broken.replab --json")
              .json()
              .value("metrics")["client.2.property.bLidUp.value"] == 0);
    const Outcome held = terminal.replab("hunt ticket-01 --moves spike --tries 20");
    CHECK((held.exit_code == 0 && held.out == "Not broken in 20 tries, with the moves spike.\n"));
    CHECK(terminal.replab("hunt ticket-01 --moves loose").exit_code == 2);
    CHECK(terminal.replab("list --tickets").out.starts_with("ticket-01 "));
}

}  // namespace

}  // namespace replab
