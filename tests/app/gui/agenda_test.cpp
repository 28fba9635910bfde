#include <QQuickWindow>
#include <QTest>

#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "app/gui/saved_state.h"
#include "app/look/qt_text.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

bool notes_show(WindowDriver& window, const QString& words) {
    const std::function<bool(const QQuickItem&)> has = [&](const QQuickItem& item) {
        return item.isVisible() &&
               (item.property("text").toString().contains(words) ||
                std::ranges::any_of(item.childItems(), [&](QQuickItem* child) { return has(*child); }));
    };
    return WindowDriver::eventually(
        [&] { return window.main().notes().isVisible() && has(*window.main().notes().contentItem()); });
}

void check_what_is_shown(WindowDriver& window, const Course& course, const Stop& stop) {
    Session& session = window.session();
    const CoursePart& part = course.parts[stop.part];
    CAPTURE(part.title, course.title_of(stop));
    CHECK(window.shows(qt_text(part.title)));
    CHECK(window.shows(qt_text(course.title_of(stop))));
    if (stop.overrides.step && !part.lesson->ticket)
        CHECK(window.shows(QStringLiteral("step %1 of").arg(*stop.overrides.step + 1)));
    CHECK(session.why()->question().isEmpty() == (stop.kind != Stop::Kind::why));
    if (stop.kind == Stop::Kind::why) CHECK(window.shows(session.why()->question()));
    if (stop.kind != Stop::Kind::page)
        CHECK(session.playback()->comparing() == (stop.kind == Stop::Kind::versus));
    if (stop.kind == Stop::Kind::chart) {
        session.agenda()->figure()->wait();
        CHECK(session.agenda()->figure()->figure().has_value());
    }
    if (stop.is_on_the_stage()) CHECK(window.soon_shows(session.sharing()->code()));
    CHECK(session.agenda()->clock()->countdown().isEmpty() == (stop.exercise == 0s));
    CHECK(window.clipped_texts().join(" | ").toStdString() == std::string{});
}

TEST_CASE("each bundled course is given from start to end on one key, and always says where it is") {
    WindowDriver window{{1280, 720}};
    Agenda& agenda = *window.session().agenda();
    agenda.start(GENERATE("talk-30", "workshop-90", "workshop-day"), true);
    const Course& course = *agenda.course();
    for (const Stop& stop : course.stops) {
        for (int press = 0; press < 4 && agenda.stop() != &stop; ++press) window.press(Qt::Key_PageDown);
        REQUIRE(agenda.stop() == &stop);
        check_what_is_shown(window, course, stop);
    }
    window.press(Qt::Key_PageDown);
    CHECK((agenda.stop() == &course.stops.back() && window.shows("The end")));
    window.press(Qt::Key_PageUp);
    CHECK(agenda.stop() == &course.stops.back() - 1);
    CHECK(window.session().gallery()->progress_made().tickets.isEmpty());
    CHECK(window.session().gallery()->progress_made().answers.isEmpty());
}

TEST_CASE("the bundled courses leave a minute for each stop, besides the exercises") {
    for (const auto& [id, minutes] : {std::pair{"talk-30", 30}, {"workshop-90", 90}, {"workshop-day", 450}}) {
        const Course course = *load_course(id);
        CHECK(course.minutes() == minutes);
        std::vector<Time> needed(course.parts.size());
        for (const Stop& stop : course.stops)
            needed[stop.part] += stop.exercise + (course.parts[stop.part].is_break ? 0min : 1min);
        for (int part = 0; part < size_of(course.parts); ++part) {
            CAPTURE(id, course.parts[part].title);
            CHECK(needed[part] <= course.parts[part].minutes * 1min);
        }
    }
}

TEST_CASE("the speaker's window has the notes, what is next and the clock, and takes the clicker too") {
    WindowDriver window;
    CHECK_FALSE(window.main().notes().isVisible());
    window.click("Courses");
    CHECK(window.shows("Ticket: Sometimes the chest is shut for me"));
    window.session().agenda()->start("talk-30", true);
    CHECK(notes_show(window, "Say what RepLab is"));
    CHECK(notes_show(window, "Coming up: One shot, three machines: One shot"));
    CHECK_FALSE(window.shows("Say what RepLab is"));
    QTest::keyClick(&window.main().notes(), Qt::Key_PageDown);
    CHECK((notes_show(window, "Is hit by a shot it never sees") &&
           notes_show(window, "3 min left in this part")));

    window.session().documents()->open("torn-struct");
    window.click("Back to the course");
    CHECK(window.session().guide()->lesson().id == "first-shot");
    window.press(Qt::Key_Escape);
    CHECK_FALSE(window.main().notes().isVisible());
}

TEST_CASE("the shelf of courses has the user's own first, and then the bundled ones from the shortest") {
    GalleryModel gallery;
    gallery.setShelf(GalleryModel::Courses);
    gallery.add_course({.source = "mine.toml"});
    const RowModel& cards = *gallery.courses();
    QStringList names;
    for (int row = 0; row < cards.rowCount({}); ++row)
        names << cards.data(cards.index(row), cards.roleNames().key("name")).toString();
    CHECK(names.join(u' ').toStdString() == "mine.toml talk-30 workshop-90 workshop-day");
}

TEST_CASE("a stray click does not start a countdown again") {
    CourseClock clock;
    clock.enter_stop(3, 8min);
    clock.addMinutes(-5);
    clock.enter_stop(4, 0min);
    CHECK(clock.countdown().isEmpty());
    clock.enter_stop(3, 8min);
    CHECK((!clock.countdown().isEmpty() && clock.countdown() <= u"3:00"));
    clock.reset();
    clock.enter_stop(3, 8min);
    CHECK(clock.countdown() > u"7:00");
    CHECK(clock.elapsed() == u"0:00:00");
}

TEST_CASE("the clock says how a course stands against its plan") {
    CHECK(clock_text(65s) == "1:05");
    CHECK(clock_text(3725s) == "1:02:05");
    CHECK(pace_text(7min, 10min, 20min) == "3 min ahead");
    CHECK(pace_text(15min + 30s, 10min, 20min) == "5 min left in this part");
    CHECK(pace_text(24min, 10min, 20min) == "4 min behind");
}

TEST_CASE("a learner's Next keeps to the course's steps and tickets") {
    WindowDriver window;
    Session& session = window.session();
    session.agenda()->start("workshop-90", false);
    QStringList visited;
    for (int press = 0; press < 60 && session.inLesson(); ++press) {
        visited << qt_text(session.guide()->lesson().id) + u' ' +
                       QString::number(session.guide()->step() + 1);
        session.recap()->active() ? window.click("Go on") : window.press(Qt::Key_PageDown);
    }
    visited.removeDuplicates();
    CHECK(visited.join(", ").toStdString() ==
          "first-shot 1, first-shot 2, first-shot 3, first-shot 6, reliable-overflow 2, reliable-overflow 3, "
          "reliable-overflow 5, reliable-overflow 7, late-joiner 1, late-joiner 2, rubber-banding 1, "
          "rubber-banding 2, "
          "rubber-banding 3, rubber-banding 4, ticket-01 1");
    CHECK_FALSE(session.inLesson());
}

TEST_CASE("the projector's code puts another window in the same state, a shown fix included") {
    QString code;
    Scenario shown;
    std::vector<std::string> texts;
    const auto [id, step] = GENERATE(std::pair{"reliable-overflow", 2}, std::pair{"who-runs-this", 1});
    {
        WindowDriver projector;
        projector.session().open(*load_lesson(id), {.step = step, .seed = 12});
        projector.press(Qt::Key_F5);
        projector.click("Fix it");
        projector.session().tuning()->change({"net.latency", 0.22});
        code = projector.session().sharing()->code();
        CHECK((code.size() <= 20 && projector.soon_shows(code)));
        shown = projector.session().tuning()->with_changes();
        texts = code_texts(projector.session().guide()->lesson());
    }
    WindowDriver laptop;
    laptop.press(Qt::Key_K, Qt::ControlModifier);
    laptop.fill_in("Share code", code.chopped(1));
    CHECK(laptop.shows("typing mistake"));
    laptop.fill_in("Share code", code.toLower());
    CHECK(laptop.session().guide()->step() == step);
    CHECK(code_texts(laptop.session().guide()->lesson()) == texts);
    CHECK(differences(laptop.session().tuning()->with_changes(), shown).empty());
    CHECK(laptop.session().tuning()->with_changes().seed == 12);
    laptop.session().goTo(step + 1);
    CHECK(laptop.session().tuning()->with_changes().net.latency() != 220ms);
}

TEST_CASE_METHOD(Terminal, "the window's handout has the learner's answers and fixes, after a restart too") {
    {
        WindowDriver window;
        const SavedState state{window.main(), folder.path()};
        Session& session = window.session();
        session.open(*load_lesson("reliable-overflow"), {.step = 1});
        window.click("Flashes come later still");
        session.goTo(2);
        session.tuning()->change({"rpc.Multicast_Fire.reliable", 0});
        session.guide()->goals()->wait_for_verdicts();
        session.goTo(6);
        session.applySolution();
        session.guide()->goals()->wait_for_verdicts();
        session.open(*load_lesson("ticket-01"));
        session.drafts().type(0, "// My own line\n" + session.drafts().texts().front());
        session.drafts().compile();
    }
    WindowDriver window;
    const SavedState state{window.main(), folder.path()};
    window.session().agenda()->start("workshop-90", false);
    for (const char* button : {"File", "Save a handout…"}) window.click(button);
    window.answer_file_dialog(folder.filePath("mine.pdf"));
    window.session().notebook()->wait();
    const std::string text = qt_text(run("pdftotext", {"mine.pdf", "-"}).out).simplified().toStdString();
    CHECK_THAT(text, says("You said Flashes come later still") && says("Multicast_Fire unreliable") &&
                         says("My own line"));
    CHECK_THAT(text, !says("Step 7, Your turn"));
}

}  // namespace
}  // namespace replab
