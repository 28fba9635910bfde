#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QQuickWindow>
#include <QTest>

#include "app/files/lesson_library.h"
#include "app/gui/platform.h"
#include "tests/support/catch.h"

namespace replab {
namespace {

constexpr int patience_ms = 30'000;

QStringList& warnings() {
    static QStringList heard;
    return heard;
}

void note_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // The platform with no display says what it lacks whenever a widget opens.
    if (type != QtDebugMsg && !message.startsWith(u"This plugin does not support"))
        warnings().append(message);
}

// findChild misses a Repeater's delegates.
void collect_visible(QQuickItem& item, std::vector<QQuickItem*>& found) {
    if (!item.isVisible()) return;
    found.push_back(&item);
    for (QQuickItem* child : item.childItems()) collect_visible(*child, found);
}

std::vector<QQuickItem*> visible_in(QQuickItem& root) {
    std::vector<QQuickItem*> found;
    collect_visible(root, found);
    return found;
}

// As it is seen: a word joiner has no shape.
QString text_of(const QQuickItem& item) {
    return item.property("text").toString().remove(u'\u2060');
}

bool overlaps_in_layout(const QQuickItem& item) {
    const QQuickItem* const layout = item.parentItem();
    if (layout == nullptr) return false;
    const auto box_of = [](const QQuickItem& each) {
        return QRectF{each.position(), each.size()}.adjusted(1, 1, -1, -1);
    };
    const auto is_covered_by = [&](const QQuickItem* other) {
        return other != &item && other->isVisible() && other->width() > 2 &&
               box_of(*other).intersects(box_of(item));
    };
    return ((layout->inherits("QQuickLayout") || layout->inherits("QQuickColumn")) &&
            std::ranges::any_of(layout->childItems(), is_covered_by)) ||
           overlaps_in_layout(*layout);
}

QPoint point_in(const QQuickItem& item, double x) {
    return item.mapToScene({x, item.height() / 2}).toPoint();
}

}  // namespace

void start_qt(Platform::Screen screen) {
    if (QCoreApplication::instance() != nullptr) return;
    Platform::note_program(REPLAB_PROGRAM);
    // Never destroyed: Qt's own statics are gone by the time that it would be.
    static const Platform* const platform = new Platform{screen, Renderer::software};
    Q_UNUSED(platform)
}

WindowDriver::WindowDriver(QSize size, bool dark) {
    start_qt();
    usual_handler_ = qInstallMessageHandler(note_warning);
    window_ = std::make_unique<MainWindow>(dark);
    window_->show(size);
    REQUIRE(QTest::qWaitForWindowActive(&window_->window()));
}

WindowDriver::~WindowDriver() {
    QList<QQuickItem*> repeaters = window_->window().findChildren<QQuickItem*>();
    repeaters.removeIf([](const QQuickItem* item) { return !item->inherits("QQuickRepeater"); });
    CHECK_FALSE(repeaters.isEmpty());
    for (const QQuickItem* repeater : repeaters)
        CHECK_FALSE(repeater->parentItem()->inherits("QQuickLayout"));  // see Stack.qml
    window_.reset();
    qInstallMessageHandler(usual_handler_);
    warnings().removeDuplicates();
    CHECK(std::exchange(warnings(), {}).join(u'\n').toStdString() == std::string{});
}

// By its whole text if one has it, and otherwise by how its text starts.
void WindowDriver::click(const QString& button) {
    const auto is_named = [&](const QQuickItem* item) {
        return item->inherits("QQuickAbstractButton") && text_of(*item) == button;
    };
    const bool exactly = std::ranges::any_of(visible_items(), is_named);
    click_on(find(
        [&](const QQuickItem& item) {
            return exactly ? is_named(&item)
                           : item.inherits("QQuickAbstractButton") && text_of(item).startsWith(button);
        },
        button));
}

void WindowDriver::drag(const QString& from_button, const QString& to_button) {
    const auto centre_of = [&](const QString& button) {
        const QQuickItem& item =
            find([&](const QQuickItem& each) { return text_of(each) == button; }, button);
        return point_in(item, item.width() / 2);
    };
    const QPoint from = centre_of(from_button);
    const QPoint to = centre_of(to_button);
    QTest::mousePress(&window_->window(), Qt::LeftButton, {}, from);
    for (int step = 1; step <= 10; ++step)
        QTest::mouseMove(&window_->window(), from + (to - from) * step / 10);
    QTest::mouseRelease(&window_->window(), Qt::LeftButton, {}, to);
}

void WindowDriver::click_along(const char* type, double share) {
    const QQuickItem& item = find([&](const QQuickItem& each) { return each.inherits(type); }, type);
    QTest::mouseClick(&window_->window(), Qt::LeftButton, {}, point_in(item, share * item.width()));
}

void WindowDriver::drag_along(const char* type, double from_share, double to_share) {
    const QQuickItem& item = find([&](const QQuickItem& each) { return each.inherits(type); }, type);
    QTest::mousePress(&window_->window(), Qt::LeftButton, {}, point_in(item, from_share * item.width()));
    QTest::mouseMove(&window_->window(), point_in(item, to_share * item.width()));
    QTest::mouseRelease(&window_->window(), Qt::LeftButton, {}, point_in(item, to_share * item.width()));
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(&window_->window(), key, modifiers);
}

void WindowDriver::hold(Qt::Key key) {
    QTest::keyPress(&window_->window(), key);
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) QTest::keyClick(&window_->window(), letter.toLatin1());
}

void WindowDriver::drag_slider(const QString& path, const QString& until_it_reads) {
    const QQuickItem& slider = part_of_setting(path, "QQuickSlider");
    const QQuickItem& value = part_of_setting(path, "QQuickTextField");
    double x = slider.property("handleX").toDouble() + slider.property("knobSize").toDouble() / 2;
    QTest::mousePress(&window_->window(), Qt::LeftButton, {}, point_in(slider, x));
    while (text_of(value) != until_it_reads && ++x < slider.width())
        QTest::mouseMove(&window_->window(), point_in(slider, x));
    QTest::mouseRelease(&window_->window(), Qt::LeftButton, {}, point_in(slider, x));
    REQUIRE(text_of(value).toStdString() == until_it_reads.toStdString());
}

void WindowDriver::type_value(const QString& path, const QString& text) {
    const QQuickItem& field = part_of_setting(path, "QQuickTextField");
    click_on(field);
    REQUIRE(eventually([&] { return field.property("selectedText") == text_of(field); }));
    type(text);
    press(Qt::Key_Return);
}

void WindowDriver::fill_in(const QString& name, const QString& text) {
    click_on(find(
        [&](const QQuickItem& item) {
            const QAccessibleInterface* const face =
                item.inherits("QQuickTextField")
                    ? QAccessible::queryAccessibleInterface(const_cast<QQuickItem*>(&item))
                    : nullptr;
            return face != nullptr && face->text(QAccessible::Name) == name;
        },
        name));
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void WindowDriver::drop(const QString& path) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter{{200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {}};
    QDropEvent drop{QPointF{200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(&window_->window(), &enter);
    QCoreApplication::sendEvent(&window_->window(), &drop);
}

void WindowDriver::check_every_step() {
    const Result<std::vector<Lesson>> lessons = bundled_lessons();
    for (const Lesson& lesson : *lessons) {
        for (int step = 0; step < size_of(lesson.steps); ++step) {
            CAPTURE(window_->window().width(), lesson.id, step);
            session().open(lesson, {.step = step, .duration = 1s});
            session().settle_at(5s);
            CHECK(clipped_texts().join(" | ").toStdString() == std::string{});
            CHECK(share_of_views() >= ((session().instruments()->open() || session().charts()->isEditing()) &&
                                               !session().presenter()->property("active").toBool()
                                           ? 1.0 / 3
                                           : 0.45));
        }
    }
}

double WindowDriver::share_of_views() {
    double area = 0;
    for (const QQuickItem* item : visible_items())
        area += item->inherits("replab::ViewItem") ? item->width() * item->height() : 0;
    return area / window_->window().width() / window_->window().height();
}

void WindowDriver::answer_file_dialog(const QString& path) {
    REQUIRE(
        eventually([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; }));
    auto* const name =
        QApplication::activeModalWidget()->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    REQUIRE(eventually(
        [&] { return QApplication::activeModalWidget() == nullptr && window_->window().isActive(); }));
}

bool WindowDriver::eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, patience_ms);
}

std::vector<QQuickItem*> WindowDriver::visible_items() {
    return visible_in(*window_->window().contentItem());
}

bool WindowDriver::shows(const QString& words) {
    return std::ranges::any_of(visible_items(), [&](const QQuickItem* item) {
        if (item->inherits("replab::ViewItem")) return item->property("words").toString().contains(words);
        return item->inherits("QQuickText") && text_of(*item).contains(words);
    });
}

bool WindowDriver::soon_shows(const QString& words) {
    return eventually([&] { return shows(words); });
}

QStringList WindowDriver::clipped_texts() {
    window_->grab();
    QQuickItem& root = *window_->window().contentItem();
    QStringList clipped;
    for (const QQuickItem* item : visible_in(root)) {
        if (!item->inherits("QQuickText") || text_of(*item).isEmpty()) continue;
        const QRectF box = item->mapRectToScene(item->boundingRect());
        if (item->property("truncated").toBool() || box.left() < 0 || box.right() > root.width() ||
            overlaps_in_layout(*item))
            clipped.append(text_of(*item));
    }
    return clipped;
}

QQuickItem& WindowDriver::find(const Test& test, const QString& what, QQuickItem* within) {
    QQuickItem* found = nullptr;
    const bool appeared = eventually([&] {
        for (QQuickItem* item : visible_in(within != nullptr ? *within : *window_->window().contentItem())) {
            if (test(*item)) found = item;  // the last is the one on top
        }
        return found != nullptr;
    });
    if (!appeared) throw std::runtime_error{"the window does not show " + what.toStdString()};
    window_->grab();  // so that it is where it will be drawn
    return *found;
}

QQuickItem& WindowDriver::part_of_setting(const QString& path, const char* type) {
    QQuickItem& control = find([&](const QQuickItem& item) { return item.property("path") == path; }, path);
    return find([&](const QQuickItem& item) { return item.inherits(type); }, path, &control);
}

void WindowDriver::click_on(const QQuickItem& item) {
    QTest::mouseClick(&window_->window(), Qt::LeftButton, {}, point_in(item, item.width() / 2));
}

}  // namespace replab
