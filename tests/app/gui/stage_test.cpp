#include "app/files/lesson_library.h"
#include "app/gui/stage/casting.h"
#include "app/gui/stage/gap/diagram.h"
#include "app/gui/stage/scene/cull_rings.h"
#include "app/gui/stage/scene/notes.h"
#include "sim/lesson/check.h"
#include "tests/support/dice.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

double share_that_differs(const QImage& first, const QImage& second) {
    int differing = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            differing += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 24 ? 1 : 0;
    }
    return 1.0 * differing / first.width() / first.height();
}

TEST_CASE("with the notes hidden, the stage of every step that asks for a fix changes when it is fixed") {
    WindowDriver window{MainWindow::smallest_size};
    Session& session = window.session();
    session.views()->setProperty("stageOnly", true);
    session.views()->setProperty("notes", false);
    const Result<std::vector<Lesson>> lessons = bundled_lessons();
    for (const Lesson& whole : *lessons) {
        for (int index = 0; index < size_of(whole.steps); ++index) {
            const Lesson lesson = *at_step(whole, index);
            const Step& step = lesson.steps[index];
            CAPTURE(lesson.id, index);
            REQUIRE(step.staging.moment);
            if (!step.has_solution()) continue;
            const auto verdicts = judge_goals(step.goals, lesson.scenario_for({.step = index}));
            const std::optional<Seed> failing = std::ranges::find(*verdicts, false, &Verdict::met)->seed;
            const auto picture_of = [&](Lesson unjudged, const std::vector<Assignment>& settings) {
                unjudged.steps[index].goals.clear();
                session.open(unjudged, {.step = index, .settings = settings, .seed = failing});
                session.settle_at(step.staging.moment.value_or(0s));
                return window.main().grab();
            };
            const QImage broken = picture_of(lesson, {});
            CHECK(share_that_differs(
                      broken, picture_of(*with_edits(lesson, step.solution_edits), step.solution)) > 0.001);
        }
    }
}

TEST_CASE("N hides the notes, and a picture is the same whichever way the playhead came to it") {
    WindowDriver window;
    window.session().views()->setProperty("stageOnly", true);
    window.session().open(*load_lesson("rubber-banding"), {.step = 2});
    window.session().settle_at(2700ms);
    const QImage forwards = window.main().grab();
    CHECK(window.soon_shows("Snapped 117 cm"));
    window.session().settle_at(9s);
    window.main().grab();
    window.session().settle_at(2700ms);
    CHECK(share_that_differs(forwards, window.main().grab()) == 0);

    window.press(Qt::Key_N);
    CHECK(share_that_differs(forwards, window.main().grab()) > 0);
    CHECK(WindowDriver::eventually([&] { return !window.shows("Snapped"); }));
}

TEST_CASE("the machine that is wrong gets the note, even when it is the host") {
    WindowDriver window;
    window.session().open(*load_lesson("works-for-the-host"), {.step = 2});
    window.session().settle_at(5s);
    CHECK(window.soon_shows("Lamp is dark here"));
    CHECK_FALSE(window.shows("Lamp is lit here"));
}

// Client 1's view of a world, with nothing painted.
struct FirstClientsView {
    Frame frame;
    QPainter painter{};
    Sprites sprites{};
    Staging staging{};
    Canvas canvas{painter, sprites, {{0, 0, 600, 480}, {}, 0.02}, 1, frame, frame.machine(0), staging};
};

TEST_CASE("a snap's note gives the distance of the very snap that its Why explains") {
    start_qt();
    const Lesson lesson = *at_step(*load_lesson("rubber-banding"), 2);
    Run run{lesson.scenario_for({.step = 2, .settings = {{"net.loss", 0.3}}})};
    int with_a_larger_one = 0;
    for (Time now = 1s; now < 15s; now += 100ms) {
        run.advance_to(now);
        FirstClientsView view{picture(run.world(), {0})};
        for (const Note& note : notes_on(view.canvas, {}, run.incidents(), true)) {
            if (!note.title.startsWith("Snapped") || note.incident == nullptr) continue;
            CHECK(note.title == QStringLiteral("Snapped %1 cm").arg(qRound(note.incident->amount)));
            with_a_larger_one += note.detail.contains("another was") ? 1 : 0;
        }
    }
    CHECK(with_a_larger_one > 0);
}

TEST_CASE("a crowd's cull distance is a ring round the viewer, and rings that coincide share a label") {
    const auto labels_with = [](const Settings& settings) {
        World world{scenario_of(R"(
            settings = { players = 2, arena.size = "200m" }
            actor = [{ name = "AI", count = 20, roams = true, look = "ai" }])",
                                settings)};
        world.advance_to(1s);
        FirstClientsView view{picture(world, {0})};
        QStringList labels;
        for (const CullRing& ring : cull_rings(view.canvas)) {
            CHECK(view.canvas.place_of(view.canvas.player()) == ring.centre);
            labels << ring.label();
        }
        return labels;
    };
    CHECK(labels_with({}) == QStringList{"Character, AI: cull distance 150 m"});
    CHECK(labels_with({"actor.AI.cull_distance=40m"}) ==
          QStringList{"Character: cull distance 150 m", "AI: cull distance 40 m"});
    CHECK(labels_with({"actor.AI.always_relevant=true"}) == QStringList{"Character: cull distance 150 m"});
}

TEST_CASE("on the wire, the newest lost packet is never hidden by one that arrives") {
    start_qt();
    World world{scenario_of("", {"players=8", "weapon.fire_rate=30", "net.latency=300ms", "net.loss=10%"})};
    world.keep_packets_of(ClientSet{}.set(0));
    const Staging staging{.follow = {{true, builtin::multicast_fire}}};
    QImage image{240, 200, QImage::Format_RGB32};
    QPainter painter{&image};
    int seen = 0;
    for (Time now = 1s; now < 4s; now += 50ms) {
        world.advance_to(now);
        const Frame frame = picture(world, {0});
        const Ring<PacketRecord>& packets = frame.machine(0).connection.recent.toward(Direction::to_client);
        int newest = packets.size() - 1;
        while (newest >= 0 && !packets[newest].lost) --newest;
        if (newest < 0 || packets[newest].arrival < now) continue;
        const auto shown = paint_wire(
            {painter, image.rect(), Colors::dark(), 1, frame, frame.machine(0), staging, true}, 1, true);
        CHECK(std::ranges::any_of(shown, [&](const PacketOnWire& each) {
            return each.direction == Direction::to_client && each.sequence == packets[newest].sequence;
        }));
        ++seen;
    }
    CHECK(seen > 10);
}

TEST_CASE("notes keep off each other, their subjects and the HUD, and the rest are counted") {
    start_qt();
    Dice dice{1};
    const QRectF view{0, 0, 600, 480};
    const QRectF hud{12, 424, 300, 44};
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Note> notes;
        for (int left = 1 + dice.below(12); left > 0; --left)
            notes.push_back({.title = QString{3 + dice.below(20), u'n'},
                             .subject = {560 * dice.share(), 440 * dice.share(), 40, 40},
                             .is_failure = dice.below(2) == 0});
        const std::vector<PlacedNote> placed = place_notes(notes, view, {hud}, 1);
        REQUIRE_FALSE(placed.empty());
        CHECK(placed.size() <= 7);
        if (std::ranges::count(notes, true, &Note::is_failure) > 2)
            CHECK(placed.back().note.title.endsWith("more wrong"));
        for (const PlacedNote& one : placed) {
            CHECK((view.contains(one.box) && !one.box.intersects(hud)));
            CHECK(std::ranges::none_of(placed, [&](const PlacedNote& other) {
                return one.box.intersects(other.note.subject) ||
                       (&one != &other && one.box.intersects(other.box));
            }));
        }
    }
}

TEST_CASE("picking a machine that is on the stage swaps two views, and the pick outlasts a restart") {
    Casting casting;
    casting.stage({.views = {0, nobody, 1}});
    casting.pick(0, 1);
    casting.restart();
    CHECK(casting.machines() == ViewList{1, nobody, 0});
    casting.turn_to(6);
    CHECK(casting.machines() == ViewList{1, nobody, 6});
    CHECK(casting.focus() == 6);
    casting.stage({.views = {nobody, 3}});
    CHECK(casting.machines() == ViewList{nobody, 3});
}

TEST_CASE_METHOD(Terminal, "a saved run opens with the machines that were on the stage") {
    WindowDriver window;
    window.session().open(*load_lesson("sandbox"));
    window.session().settle_at(1s);
    window.click("Server");
    window.click("Client 3");
    window.press(Qt::Key_S, Qt::ControlModifier);
    window.answer_file_dialog(folder.filePath("mine"));
    window.session().documents()->open("first-shot");
    window.session().documents()->open(folder.filePath("mine.replab"));
    CHECK(window.session().views()->machines() == ViewList{0, 2});
}

TEST_CASE("a step shows only what it is about, and I opens the instruments") {
    WindowDriver window;
    window.session().open(*load_lesson("reliable-overflow"));
    CHECK(window.session().charts()->tabs() ==
          QStringList{"Controls", "C++", "Blueprint", "Reliable buffer"});
    CHECK_FALSE(window.shows("All settings"));
    window.press(Qt::Key_I);
    for (const char* instrument : {"All settings", "Compare A/B", "Sweep", "Console", "Profiler", "Outage"})
        CHECK(window.soon_shows(instrument));
}

}  // namespace
}  // namespace replab
