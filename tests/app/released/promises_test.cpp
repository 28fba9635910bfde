// Whatever was stored with a release, or written against it, still works. See tests/data/released/README.md.

#include <QtConcurrent/QtConcurrentMap>

#include <QDir>
#include <QJsonArray>

#include "app/files/lesson_library.h"
#include "app/gui/common/appearance.h"
#include "app/gui/saved_state.h"
#include "app/look/qt_text.h"
#include "sim/lesson/check.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

// A released lesson's claim that is false now, because the model's rule was wrong and has been corrected.
struct CorrectedClaim {
    std::string lesson;
    int line = 0;
    std::string rule;
};

const std::string view_direction = "an actor's priority also depends on where its viewer looks";
const std::vector<CorrectedClaim> corrected_claims{
    {"saturation", 145, view_direction}, {"saturation", 155, view_direction},
    {"saturation", 171, view_direction}, {"saturation", 191, view_direction},
    {"saturation", 210, view_direction}, {"saturation", 215, view_direction}};

QString released(const QString& name) {
    return QStringLiteral(REPLAB_SOURCE_DIR "/tests/data/released/0.1.0/") + name;
}

QStringList released_lines(const std::string& name) {
    QStringList lines =
        qt_text(project_file("tests/data/released/0.1.0/" + name)).split(u'\n', Qt::SkipEmptyParts);
    REQUIRE_FALSE(lines.isEmpty());
    return lines;
}

std::vector<Lesson> released_lessons() {
    const Result<std::vector<Lesson>> lessons = load_lessons(released("lessons"));
    if (!lessons) FAIL(text_of(lessons.errors()));
    REQUIRE(lessons->size() == 22);
    return *lessons;
}

void collect_fields(const QString& path, const QJsonValue& value, QSet<QString>& fields) {
    fields.insert(path.mid(1));
    const QJsonObject object = value.toObject();
    for (auto field = object.begin(); field != object.end(); ++field)
        collect_fields(path + u'/' + field.key(), field.value(), fields);
    for (const auto& element : value.toArray()) collect_fields(path, element, fields);
}

TEST_CASE("every released lesson opens, and its own claims hold") {
    struct Trial {
        const Lesson* lesson = nullptr;
        int step = 0;
        Diagnostics failures{};
    };
    const std::vector<Lesson> lessons = released_lessons();
    std::vector<Trial> trials;
    for (const Lesson& lesson : lessons) {
        for (int step = 0; step < size_of(lesson.steps); ++step) trials.push_back({&lesson, step});
    }
    QtConcurrent::blockingMap(trials, [](Trial& trial) {
        const Result<CheckReport> report =
            check_step(*trial.lesson, trial.step, {}, trial.lesson->scenario.seed);
        trial.failures = report ? report->failures : report.errors();
    });

    int excused = 0;
    for (const Trial& trial : trials) {
        for (const Diagnostic& failure : trial.failures) {
            const bool is_corrected = std::ranges::any_of(corrected_claims, [&](const CorrectedClaim& claim) {
                return claim.lesson == trial.lesson->id && claim.line == failure.line;
            });
            if (!is_corrected) FAIL_CHECK(failure.text());
            excused += is_corrected ? 1 : 0;
        }
    }
    CHECK(excused == size_of(corrected_claims));
}

TEST_CASE("the bundled lessons keep their released ids, steps, setting paths, metrics and sweeps") {
    int bundled = 0;
    for (const Lesson& then : released_lessons()) {
        if (then.id == "chest" || then.id == "door" || then.id == "template") continue;  // the examples
        CAPTURE(then.id);
        const Result<Lesson> now = load_lesson(qt_text(then.id));
        REQUIRE(now);
        ++bundled;
        CHECK(now->steps.size() >= then.steps.size());
        std::string missing;
        for (const Setting& setting : settings_of(then.scenario)) {
            if (!has_setting(now->scenario, setting.path)) add_to_list(missing, setting.path);
        }
        const std::vector<Metric> metrics = metrics_of(now->scenario);
        for (const Metric& metric : metrics_of(then.scenario)) {
            if (std::ranges::count(metrics, metric.name, &Metric::name) == 0)
                add_to_list(missing, metric.name);
        }
        for (const Sweep& sweep : then.sweeps) {
            if (std::ranges::count(now->sweeps, sweep.name, &Sweep::name) == 0)
                add_to_list(missing, sweep.name);
        }
        CHECK(missing == std::string{});
    }
    CHECK(bundled == 19);
}

TEST_CASE("a released saved run opens with every input") {
    using Kind = Trouble::Kind;
    const Result<Opened> opened = open_document(released("every-input.replab"));
    REQUIRE(opened);
    const Recording& recording = *opened->recording;
    CHECK(opened->lesson.id == "late-joiner");
    CHECK(recording.end == 6s);
    const Scenario start = opened->lesson.scenario_for(recording.overrides);
    CHECK(recording.overrides.step == 1);
    CHECK(start.seed == 7);
    CHECK(start.duration == 10s);
    CHECK(start.game.sprint == Sprint::separate_rpc);
    CHECK(start.net.down.loss == 0.02);
    CHECK(start.clients[2].net.latency() == 300ms);
    CHECK(recording.inputs ==
          std::vector<Input>{{500ms, Assignment{"rpc.Multicast_OpenChest.reliable", 1}},
                             {600ms, Steer{0, Controls{{1, 0}, {250.5, -100}, true, false}}},
                             {900ms, Steer{0}},
                             {1000ms, Trouble{Kind::drop_down, 1}},
                             {1100ms, Trouble{Kind::drop_up, 1, 0s, 70}},
                             {1200ms, Trouble{Kind::spike, 2, 1s}},
                             {1300ms, Trouble{Kind::server_hitch, 0, 500ms}},
                             {2000ms, Assignment{"engine.timeout", 1}},
                             {2500ms, Trouble{Kind::outage, 1, 1500ms}},
                             {5000ms, Reconnect{1}}});

    Run run{start, recording.inputs};
    run.advance_to(recording.end);
    CHECK(metric_of(run.world(), "client.2.kicks.timeout") == 1);
    CHECK(run.world().seats()[1].is_connected());
}

TEST_CASE_METHOD(Terminal, "a released settings.ini gives back its theme, size, progress and folders") {
    REQUIRE(QFile::copy(released("settings.ini"), folder.filePath("settings.ini")));
    WindowDriver window;
    SavedState saved_state{window.main(), folder.path()};
    CHECK_FALSE(window.main().appearance().dark());
    CHECK(saved_state.remembered_size() == QSize{1400, 800});
    CHECK(window.session().gallery()->done() == QStringList{"first-shot", "late-joiner"});
    CHECK(window.session().gallery()->folders() == QStringList{"/home/me/lessons"});
}

TEST_CASE_METHOD(Terminal, "every released command takes its released flags") {
    for (const char* name : {"every-input.replab", "network.ini"})
        REQUIRE(QFile::copy(released(name), folder.filePath(name)));
    for (const QString& command : released_lines("commands.txt")) {
        const Outcome outcome = type(command);
        CAPTURE(command.toStdString(), outcome.error);
        CHECK(outcome.exit_code == 0);
    }
    const std::string help = replab("--help").out;
    for (const char* flag : {"--step", "--set", "--seed", "--duration", "--theme", "--renderer", "--present"})
        CHECK_THAT(help, says(std::string{"  "} + flag + " "));
    const std::string charts = "\n" + replab("list --charts").out;
    for (const QString& chart : released_lines("charts.txt"))
        CHECK_THAT(charts, says("\n" + chart.toStdString() + " "));
}

TEST_CASE_METHOD(Terminal, "run prints every released JSON field, setting path and metric") {
    QSet<QString> fields;
    collect_fields("", replab({"run", released("every-name.toml"), "--json", "--explain"}).json(), fields);
    QStringList missing = released_lines("json-fields.txt");
    missing.removeIf([&](const QString& field) { return fields.contains(field); });
    CHECK(missing.join(u' ').toStdString() == std::string{});
}

TEST_CASE("every released choice keeps its name and its place") {
    const Scenario scenario = load_lesson(released("every-name.toml"))->scenario;
    for (const QString& line : released_lines("choices.txt")) {
        const QStringList words = line.split(u' ');
        CAPTURE(line.toStdString());
        for (int place = 0; place + 1 < words.size(); ++place)
            CHECK(assignment_of(scenario, (words[0] + u'=' + words[place + 1]).toStdString()).value == place);
    }
}

}  // namespace
}  // namespace replab
