// The real window, on an X server, drawn in software.

#include <QProcess>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

#include "tests/bench/measure.h"
#include "tests/support/corners.h"
#include "tests/support/monkey.h"

namespace replab {
namespace {

// Unlike QTest::qWait, it costs nothing.
void wait(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

WindowDriver full_hd_window() {
    start_qt(Platform::Screen::real);
    return WindowDriver{{1920, 1080}};
}

void open_firefight(WindowDriver& driver, int players) {
    driver.session().open(*load_lesson(REPLAB_SOURCE_DIR "/tests/bench/firefight.toml"),
                          {.settings = {{"players", to_setting(players)}}});
}

// The frames that reach the screen while it lives.
struct Frames : QObject {
    explicit Frames(WindowDriver& driver) {
        connect(&driver.main().window(), &QQuickWindow::frameSwapped, this, [this] {
            longest_ms = std::max(longest_ms, std::exchange(since_latest, {}).wall_ms());
            ++count;
        });
    }

    Stopwatch since_start;
    Stopwatch since_latest;
    int count = 0;
    double longest_ms = 0;
};

// To and fro for five seconds, over that much of the slider's range.
double longest_frame_in_a_drag(WindowDriver& driver, const QString& path, double from, double to) {
    QQuickWindow& window = driver.main().window();
    const QQuickItem& slider = driver.part_of_setting(path, "QQuickSlider");
    const auto point_at = [&](double share) {
        return slider.mapToScene({slider.width() * (from + (to - from) * share), slider.height() / 2})
            .toPoint();
    };
    const std::int64_t changes_before = driver.session().playback()->snapshot().commands_done;
    QTest::mousePress(&window, Qt::LeftButton, {}, point_at(0));
    const Frames frames{driver};
    while (frames.since_start.wall_ms() < 5000) {
        QTest::mouseMove(&window, point_at(std::abs(std::remainder(frames.since_start.wall_ms() / 1000, 2))));
        wait(8ms);
    }
    QTest::mouseRelease(&window, Qt::LeftButton, {}, point_at(0));
    REQUIRE(driver.session().playback()->snapshot().commands_done > changes_before + 5);
    return frames.longest_ms;
}

double percent_of_a_core() {
    QThreadPool::globalInstance()->waitForDone();
    wait(2s);
    const Stopwatch idling;
    wait(5s);
    return 100 * idling.cpu_ms() / idling.wall_ms();
}

// Until the window has drawn what was asked of the worker.
double ms_until_shown(WindowDriver& driver, const std::function<void()>& ask) {
    const Stopwatch watch;
    ask();
    while (!driver.session().playback()->is_up_to_date()) wait(1ms);
    driver.main().window().update();  // it may have been drawn already
    for (const Frames frames{driver}; frames.count == 0;) wait(1ms);
    return watch.wall_ms();
}

double ms_to_launch() {
    constexpr int frames_that_show_motion = 3;
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop=true");
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_CACHE_HOME", home.path());
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setReadChannel(QProcess::StandardError);
    const Stopwatch watch;
    program.start(REPLAB_PROGRAM, {"reliable-overflow"});
    for (QByteArray log; log.count("Frame rendered") < frames_that_show_motion; log += program.readAll())
        REQUIRE(program.waitForReadyRead());
    const double taken = watch.wall_ms();
    program.kill();
    program.waitForFinished();
    return taken;
}

}  // namespace

TEST_CASE("frames") {
    WindowDriver driver = full_hd_window();
    for (const auto& [players, target] : {std::pair{32, 16}, {128, 33}}) {
        open_firefight(driver, players);
        wait(5s);
        const Frames frames{driver};
        wait(10s);
        const std::string fight = fmt::format("The window with {} players: ", players);
        report_at_most(target, fight + "CPU a frame, in all threads",
                       frames.since_start.cpu_ms() / frames.count, "ms");
        report(fight + "frames a second", 1000 * frames.count / frames.since_start.wall_ms(), "");
        report_at_most(100, fight + "longest frame as latency is dragged",
                       longest_frame_in_a_drag(driver, "net.latency", 0.05, 0.6), "ms");
    }
    report_at_most(100, "Longest frame as players is dragged over its whole range",
                   longest_frame_in_a_drag(driver, "players", 0.01, 0.99), "ms");
}

TEST_CASE("idle") {
    WindowDriver driver = full_hd_window();
    report_at_most(2, "In the gallery: share of a core", percent_of_a_core(), "%");
    open_firefight(driver, 32);
    driver.session().settle_at(10s);
    report_at_most(2, "Paused: share of a core", percent_of_a_core(), "%");
}

TEST_CASE("edit") {
    WindowDriver driver = full_hd_window();
    driver.session().open(*starter_lesson("door"), {.settings = {{"players", 4}}});
    driver.session().settle_at(20s);
    Drafts& drafts = driver.session().drafts();
    std::vector<double> times(9);
    for (double& time : times) {
        drafts.type(0, QString{drafts.texts().front()}.replace("PlayCreak", "PlayCreakToo"));
        time = ms_until_shown(driver, [&] { drafts.compile(); });
    }
    report_at_most(200, "From an edit to the same moment, 20 s into 4 players", median_of(times), "ms");
}

TEST_CASE("launch") {
    WindowDriver driver = full_hd_window();
    QThreadPool::globalInstance()->waitForDone();
    std::vector<double> times(5);
    std::ranges::generate(times, ms_to_launch);
    report_at_most(1000, "Launch to a moving lesson", median_of(times), "ms");

    open_firefight(driver, 32);
    for (double& time : times) {
        driver.session().settle_at(60s);
        time = ms_until_shown(driver, [&] { driver.press(Qt::Key_R, Qt::ShiftModifier); });
    }
    report_at_most(100, "Reset, a minute into 32 players", median_of(times), "ms");
}

TEST_CASE("rewind") {
    WindowDriver driver = full_hd_window();
    open_firefight(driver, 32);
    Dice dice{1};
    for (const Time length : {Time{5min}, Time{2h}}) {
        // Or the first seek would be charged with drawing this, and with the gallery's pictures.
        ms_until_shown(driver, [&] { driver.session().settle_at(length); });
        QThreadPool::globalInstance()->waitForDone();
        std::vector<double> times(length < 1h ? 100 : 20);
        for (double& time : times)
            time = ms_until_shown(
                driver, [&] { driver.session().playback()->seek(length * dice.below(1000) / 1000); });
        const std::string fight = fmt::format("{} minutes of 32 players: ", length / 1min);
        report(fight + "median seek, until it is drawn", median_of(times), "ms");
        report_at_most(length < 1h ? 100 : 1000, fight + "slowest seek", std::ranges::max(times), "ms");
        report_at_most(300, fight + "peak memory", megabytes("VmHWM"), "MB");
    }
}

TEST_CASE("corners") {
    WindowDriver driver = full_hd_window();
    for (const Corner& corner : corners()) {
        corner.open(driver.session());
        driver.session().playback()->setSpeed(size_of(Playback::speeds()) - 1);
        const Stopwatch playing;
        wait(6s);
        const double pace =
            seconds(driver.frame().now) / (playing.wall_ms() / 1000) / driver.session().playback()->rate();
        if (pace < 0.5) CHECK(driver.shows("Slowed down"));
        report(corner.name + ": of the asked-for 8×", 100 * pace, "%");
        report_at_most(500, corner.name + ": a pause takes",
                       ms_until_shown(driver, [&] { driver.press(Qt::Key_Right); }), "ms");
    }
}

// Memory is read at the same place each time: at the start of a small lesson.
TEST_CASE("monkey", "[.]") {
    WindowDriver driver = full_hd_window();
    Monkey monkey{driver, 2};
    std::vector<double> at_rest;
    int actions = 0;
    for (int minutes = 3; minutes <= 30; minutes += 3) {
        for (const Stopwatch spell; spell.wall_ms() < 180'000; ++actions) monkey.act();
        driver.session().open(*load_lesson("first-shot"));
        driver.session().settle_at(1s);
        at_rest.push_back(megabytes("VmRSS"));
        report(fmt::format("Memory after {} minutes and {} actions", minutes, actions), at_rest.back(), "MB");
    }
    const auto middle = at_rest.begin() + size_of(at_rest) / 2;
    report_at_most(1.15, "Memory of the second half against the first",
                   median_of({middle, at_rest.end()}) / median_of({at_rest.begin(), middle}), "×");
}

}  // namespace replab
