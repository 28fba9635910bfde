#include <QQuickWindow>
#include <QTest>

#include "app/files/lesson_library.h"
#include "tests/support/catch.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

// Empty when none is open.
QRectF box_of_dialog(WindowDriver& window) {
    window.main().grab();
    const std::vector<QQuickItem*> items = window.visible_items();
    const auto card = std::ranges::find(items, QStringLiteral("dialog"), &QObject::objectName);
    return card == items.end() ? QRectF{} : (*card)->mapRectToScene((*card)->boundingRect());
}

TEST_CASE("each dialog stays whole and in the middle at any size, until a click beside it") {
    WindowDriver window{MainWindow::smallest_size};
    window.click("Sandbox");
    Session& session = window.session();
    session.playback()->setPlaying(false);
    session.presenter()->setActive(GENERATE(false, true));
    const std::array<std::function<void()>, 5> openers{
        [&] { session.unrealSettings()->open(); }, [&] { session.exportChart(); },
        [&] { session.sweeper()->open(); }, [&] { session.recordClip(true); },
        [&] { session.keys()->show(); }};
    for (const std::function<void()>& open : openers) {
        open();
        for (const QSize size :
             {QSize{1328, 759}, QSize{1900, 640}, QSize{1024, 768}, MainWindow::smallest_size}) {
            window.main().show(size);
            const QRectF box = box_of_dialog(window);
            const QRectF whole{{}, size};
            CHECK(whole.contains(box));
            CHECK((box.center() - whole.center()).manhattanLength() < 2);
        }
        QQuickWindow& screen = window.main().window();
        QTest::mouseClick(&screen, Qt::LeftButton, {},
                          box_of_dialog(window).topLeft().toPoint() + QPoint{9, 9});
        CHECK_FALSE(box_of_dialog(window).isEmpty());
        QTest::mouseClick(&screen, Qt::LeftButton, {}, {1, 1});
        CHECK(box_of_dialog(window).isEmpty());
    }
}

TEST_CASE("a dialog fits its card again after presenter mode") {
    WindowDriver window{MainWindow::smallest_size};
    window.session().open(*load_lesson("cue-batching"));
    window.press(Qt::Key_E, Qt::ControlModifier);
    const QRectF first = box_of_dialog(window);
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F5, Qt::Key_Escape}) {
        window.press(key);
        window.main().grab();
    }
    window.press(Qt::Key_E, Qt::ControlModifier);
    CHECK(box_of_dialog(window) == first);
    for (const QQuickItem* item : window.visible_items()) {
        if (item->inherits("replab::ExportPreviewItem") || item->property("text") == "Paper column")
            CHECK(first.contains(item->mapRectToScene(item->boundingRect())));
    }
}

TEST_CASE("the import dialog takes typing at once, and keeps its size through an error") {
    WindowDriver window;
    window.click("Sandbox");
    window.session().unrealSettings()->open();
    const QRectF empty = box_of_dialog(window);
    window.type("Net PktLos=3");
    CHECK(window.soon_shows("did you mean 'PktLoss'"));
    CHECK(box_of_dialog(window) == empty);
}

}  // namespace
}  // namespace replab
