#include "tests/support/monkey.h"

#include <QApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>
#include <QWidget>

#include "app/files/course_library.h"
#include "app/files/lesson_library.h"

namespace replab {
namespace {

bool takes_the_mouse(const QQuickItem* item) {
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider") ||
           item->inherits("QQuickTextInput") || item->inherits("QQuickPaintedItem");
}

}  // namespace

Monkey::Monkey(WindowDriver& driver, Seed seed)
    : driver_(driver), window_(driver.main().window()), dice_(seed), lessons_(*bundled_lessons()) {}

void Monkey::act() {
    const int roll = dice_.below(100);
    if (roll < 42) {
        QTest::mouseClick(&window_, Qt::LeftButton, {}, any_point());
    } else if (roll < 57) {
        drag();
    } else if (roll < 62) {
        turn_the_wheel();
    } else if (roll < 87) {
        press_any_key();
    } else if (roll < 92) {
        type_any_text();
    } else if (roll < 96) {
        driver_.session().playback()->seek(dice_.below(20'000) * 1ms);
    } else if (roll < 99) {
        open_any_lesson();
    } else {
        window_.resize(MainWindow::smallest_size + QSize{dice_.below(900), dice_.below(440)});
    }
    QTest::qWait(dice_.below(30));

    if (QWidget* const file_dialog = QApplication::activeModalWidget()) {
        file_dialog->close();
        window_.requestActivate();
    }
}

// Mostly on a control, since few points of a window do anything.
QPoint Monkey::any_point() {
    std::vector<QQuickItem*> controls = driver_.visible_items();
    std::erase_if(controls, std::not_fn(takes_the_mouse));
    const QQuickItem& item =
        controls.empty() || dice_.below(8) == 0 ? *window_.contentItem() : *dice_.one_of(controls);
    const QPoint point =
        item.mapToScene({item.width() * dice_.share(), item.height() * dice_.share()}).toPoint();
    return {std::clamp(point.x(), 1, window_.width() - 2), std::clamp(point.y(), 1, window_.height() - 2)};
}

void Monkey::drag() {
    QPoint point = any_point();
    const QPoint stride{dice_.below(61) - 30, dice_.below(11) - 5};
    QTest::mousePress(&window_, Qt::LeftButton, {}, point);
    for (int left = dice_.below(10); left > 0; --left) {
        if (!QRect{{1, 1}, window_.size() - QSize{2, 2}}.contains(point + stride)) break;
        QTest::mouseMove(&window_, point += stride);
        QTest::qWait(5);
    }
    QTest::mouseRelease(&window_, Qt::LeftButton, {}, point);
}

void Monkey::turn_the_wheel() {
    const QPoint point = any_point();
    QWheelEvent turn{point, window_.mapToGlobal(point), {},   {0, 120 * (dice_.below(11) - 5)}, {},
                     {},    Qt::NoScrollPhase,          false};
    QCoreApplication::sendEvent(&window_, &turn);
}

void Monkey::press_any_key() {
    using namespace Qt;
    constexpr std::array keys{
        Key_Space,  Key_Left,    Key_Right,  Key_Up,       Key_Down,      Key_PageDown,    Key_PageUp,
        Key_Escape, Key_Escape,  Key_Escape, Key_Escape,   Key_Return,    Key_Tab,         Key_F5,
        Key_B,      Key_C,       Key_V,      Key_R,        Key_E,         Key_Z,           Key_S,
        Key_W,      Key_I,       Key_N,      Key_Question, Key_QuoteLeft, Key_BracketLeft, Key_BracketRight,
        Key_K,      Key_PageDown};
    constexpr std::array modifiers{NoModifier, NoModifier, NoModifier, ShiftModifier, ControlModifier};
    const Key key = dice_.one_of(keys);
    driver_.press(key, dice_.one_of(modifiers));
}

void Monkey::type_any_text() {
    const QStringList texts{"0",
                            "3",
                            "128",
                            "-1",
                            "2 s",
                            "100 %",
                            "1e99",
                            "<img src=x>",
                            "1..4",
                            "stat net",
                            "Net PktLoss=50",
                            "players 1"};
    driver_.type(dice_.one_of(texts));
    driver_.press(Qt::Key_Return);
}

void Monkey::open_any_lesson() {
    if (dice_.below(5) == 0) {
        Agenda& agenda = *driver_.session().agenda();
        agenda.start(dice_.one_of(bundled_course_ids()), dice_.below(3) > 0);
        return agenda.goToPart(dice_.below(size_of(agenda.course()->parts)));
    }
    const Lesson& lesson = dice_.one_of(lessons_);
    driver_.session().open(
        lesson,
        {.step = lesson.steps.empty() ? std::nullopt : std::optional{dice_.below(size_of(lesson.steps))}});
}

}  // namespace replab
