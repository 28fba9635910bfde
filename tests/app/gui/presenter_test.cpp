#include <QDeadlineTimer>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

#include "app/files/lesson_library.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

TEST_CASE("a lesson is given by a clicker's keys alone, after a slider took the focus") {
    WindowDriver window{{1280, 720}};
    window.click("Reliable is a budget");
    window.press(Qt::Key_F5);
    window.drag_slider("players", "4");
    Playback& playback = *window.session().playback();
    window.press(Qt::Key_Period);
    CHECK_FALSE(playback.playing());

    window.press(Qt::Key_PageDown);
    CHECK(window.shows("What happens with 16 players?"));
    CHECK_FALSE(window.shows("it drops the player"));
    window.press(Qt::Key_PageDown);
    CHECK(window.shows("it drops the player"));
    window.press(Qt::Key_PageUp);
    CHECK_FALSE(window.shows("it drops the player"));

    window.press(Qt::Key_B);
    CHECK_FALSE(playback.playing());
    for (int press = 0; press < 4; ++press) window.press(Qt::Key_PageDown);  // unblank, reveal, next, fix
    CHECK(window.shows("Sixteen players"));
    CHECK_FALSE(window.session().tuning()->with_changes().rpcs[builtin::multicast_fire].reliable);

    for (int press = 0; press < 20 && window.session().guide()->lesson().id == "reliable-overflow"; ++press) {
        window.session().guide()->goals()->wait_for_verdicts();
        window.press(Qt::Key_PageDown);
    }
    CHECK(window.session().guide()->lesson().id == "what-must-arrive");
    CHECK(window.session().gallery()->done() == QStringList{"reliable-overflow"});
    window.press(Qt::Key_Escape);
    CHECK(window.shows("Instruments"));
}

TEST_CASE("every step clips no text in presenter mode, on a wide projector or an old one") {
    WindowDriver window{GENERATE(QSize{1280, 720}, QSize{1024, 768})};
    window.session().presenter()->setActive(true);
    window.check_every_step();
}

TEST_CASE("a screenshot in presenter mode has nothing to warn of") {
    const Outcome shot =
        Terminal{}.replab("screenshot missing-sparks --present --size 1280x720 --at 1s -o a.png");
    CHECK(shot.exit_code == 0);
    CHECK(shot.error.empty());
}

// The driver fails the test on Qt's warning.
TEST_CASE("a tip that is about to open goes with its button when presenter mode begins") {
    WindowDriver window;
    window.session().open(*load_lesson("first-shot"));
    window.main().grab();
    const std::vector<QQuickItem*> items = window.visible_items();
    const auto button = std::ranges::find_if(items, [](const QQuickItem* item) {
        return QByteArray{item->metaObject()->className()}.startsWith("IconButton") &&
               item->mapToScene({0, 0}).y() > 500;
    });
    REQUIRE(button != items.end());
    QTest::mouseMove(&window.main().window(), (*button)->mapToScene({8, 8}).toPoint());
    CHECK((*button)->property("hovered").toBool());
    window.session().presenter()->setActive(true);
    for (const QDeadlineTimer past_its_delay{900}; !past_its_delay.hasExpired();)
        QCoreApplication::processEvents();
}

}  // namespace
}  // namespace replab
