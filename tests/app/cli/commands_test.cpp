

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "sim/figures/charts.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"

namespace replab {
namespace {

TEST_CASE_METHOD(Terminal, "list names the lessons, settings, metrics and charts") {
    CHECK_THAT(replab("list").out,
               says("reliable-overflow") && says("Reliable is a budget") && says("sandbox"));
    CHECK_THAT(replab("list --settings").out,
               says("rpc.Multicast_Fire.reliable") && says("client.N.join_at"));
    CHECK_THAT(replab("list --metrics").out, says("property.Health.stale_s.max"));
    CHECK_THAT(replab("list --charts").out, says("calls_by_fate"));
}

TEST_CASE_METHOD(Terminal, "run gives its settings, metrics and incidents as JSON, and a kick is a result") {
    const Outcome outcome =
        replab("run reliable-overflow --step 6 --set net.latency=50ms --seed 7 --duration 6s --json");
    const QJsonObject report = outcome.json();
    CHECK(outcome.exit_code == 0);
    CHECK(report["lesson"] == "reliable-overflow");
    CHECK(report["seed"] == 7);
    CHECK(report["duration_s"] == 6);
    CHECK(report["settings"]["net.latency"] == 0.05);
    CHECK(report["settings"]["engine.rules"] == "ue5");
    CHECK(report["metrics"]["client.2.kicks"] == 1);
    CHECK(report["metrics"]["client.1.first_kick_s"].isNull());
    CHECK(report["metrics"]["kicks.timeout"] == 0);
    CHECK(report["incidents"][0]["reason"] == "overflow");
}

TEST_CASE_METHOD(Terminal, "check exits with 1 for a false claim and 2 for a bad file") {
    write("false.toml", "format = 1\ntitle = 'T'\nduration = '1s'\n[[step]]\nexpect = ['kicks > 0']\n");
    CHECK(replab("check false.toml").exit_code == 1);
    CHECK_THAT(replab("check . --seeds 2").out,
               says("false.toml:5: step 1: expected kicks > 0, but on seed 2"));
    write("bad.toml", "format = 1\n");
    CHECK(replab("check .").exit_code == 2);
}

TEST_CASE_METHOD(Terminal, "a bad flag or file exits with 2 and names the place and the cause") {
    write("bad.toml", "format = 1\ntitle = 'T'\n[settings]\nnet.loss = 5\n");
    write("huge.toml", QByteArray(1'000'001, '#'));
    for (const auto& [arguments, message] : std::vector<std::pair<QString, std::string>>{
             {"run bad.toml", "bad.toml:4: net.loss: '5' needs a unit; write a percentage such as 5%"},
             {"bad.toml", "bad.toml:4: "},
             {"run huge.toml", "huge.toml: the file is over the limit"},
             {"run sandbx", "did you mean 'sandbox'?"},
             {"run sandbox --set players", "--set: 'players' has no value"},
             {"run sandbox --step 9", "--step: '9' is out of range"},
             {"run sandbox --fast", "--fast"},
             {"chart sandbox -o out.gif", "out.gif: a chart's file must end in"},
             {"chart sandbox --duration 1s -o nowhere/out.svg", "nowhere/out.svg: cannot be written"},
             {"screenshot sandbox --size 10x10 -o out.png", "--size: '10x10'"},
             {"chart sandbox --from 3s --to 2s -o out.svg", "--from: it must come before the end"},
             {"sweep sandbox --vary players=0,2 --metric kicks -o out.csv",
              "--vary: players: '0' is out of range"},
             {"sweep sandbox --vary players=1,2 --metric kiks -o out.csv", "did you mean 'kicks'?"},
             {"sweep sandbox --vary players=1..128 --metric kicks --seeds 1000 -o out.csv",
              "the limit is 20000"},
             {"sweep sandbox -o out.csv", "carries no sweep"},
             {"clip sandbox --to 1s -o out.avi", "an .mp4 file, a .gif file, or a folder"},
             {"clip sandbox --to 1h -o frames", "the limit is 18000"},
             {"quantize FVector 1 2", "three components"},
         }) {
        const Outcome outcome = replab(arguments);
        CHECK(outcome.exit_code == 2);
        CHECK_THAT(outcome.error, says(message));
    }
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Terminal, "with no display, it says so and names the commands that need none") {
    const Outcome outcome = replab("");
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.error,
               says("no display") && says("such as list, run, chart and screenshot, need none"));
}
#endif

TEST_CASE_METHOD(Terminal, "a lesson reads the same however an editor saved it") {
    const QString text = "format = 1\ntitle = \"Café\"\nduration = \"1s\"\n[settings]\nnet.loss = \"9%\"\n";
    const QString windows = QString{text}.replace("\n", "\r\n");
    write("plain.toml", text.toUtf8());
    const std::string expected = replab("run plain.toml").out;
    REQUIRE_THAT(expected, says("Café"));
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        write("saved.toml", QStringEncoder{encoding, QStringConverter::Flag::WriteBom}(windows));
        CHECK(replab("run saved.toml").out == expected);
    }
    write("saved.toml", text.toLatin1());
    CHECK_THAT(replab("run saved.toml").error, says("saved.toml:2: ") && says("save the file as UTF-8"));
}

TEST_CASE_METHOD(Terminal, "every chart exports as well-formed SVG with real text") {
    for (const Chart& each : all_charts()) {
        const char* const chart = each.name.data();
        CAPTURE(chart);
        REQUIRE(replab(QString{"chart sandbox --duration 5s -o out.svg --chart "} + chart).exit_code == 0);
        QXmlStreamReader svg{read("out.svg")};
        while (!svg.atEnd()) svg.readNext();
        CHECK_FALSE(svg.hasError());
        CHECK_THAT(read("out.svg").toStdString(),
                   says("Simulated in RepLab") && !says("nan") && !says("<image"));
    }
}

TEST_CASE_METHOD(Terminal, "a chart exports as PDF, PNG and CSV too") {
    for (const char* ending : {"pdf", "png", "csv"}) {
        replab(QString{"chart reliable-overflow --duration 2s --size 800x450 --theme transparent -o out."} +
               ending);
    }
    CHECK(read("out.pdf").startsWith("%PDF"));
    CHECK(QImage::fromData(read("out.png")).size() == QSize{800, 450});
    CHECK(QImage::fromData(read("out.png")).pixelColor(0, 0).alpha() == 0);
    CHECK(read("out.csv").startsWith("time_s,Worst client [Slots in use],Median [Slots in use],"));
    CHECK(read("out.csv").count('\n') == 1 + 2 * 30);
}

TEST_CASE_METHOD(Terminal, "screenshot saves the window at the size and in the theme asked for") {
    const Outcome outcome = replab("screenshot sandbox --at 1s --size 1280x720 --theme light -o out.png");
    const QImage picture = QImage::fromData(read("out.png"));
    CHECK(outcome.error == std::string{});
    CHECK(picture.size() == QSize{1280, 720});
    CHECK(picture.pixelColor(0, 0).lightness() > 200);
}

TEST_CASE_METHOD(Terminal, "quantize takes negative components") {
    CHECK(replab("quantize FVector_NetQuantize 1234.567 -987.654 90.123 --format ue4 --json").out ==
          "{\"bits\": 40, \"hex\": \"3ACD24A485\", \"decoded\": [1235, -988, 90]}\n");
    CHECK(replab("quantize NetQuantize10 -.5 -1e3 -0 --json").json()["decoded"].toArray() ==
          QJsonArray{-0.5, -1000, 0});
}

TEST_CASE_METHOD(Terminal, "a saved run replays to the same digest without its lesson file") {
    write("mine.toml", "format = 1\ntitle = 'Mine'\nduration = '2s'\n");
    const QJsonObject first =
        replab("run mine.toml --set net.loss=7% --seed 4 --save mine.replab --json").json();
    QFile::remove(folder.filePath("mine.toml"));
    const Outcome again = replab("run mine.replab --json");
    CHECK(again.json() == first);
    CHECK(again.json()["seed"] == 4);
    CHECK(again.error.empty());

    write("mine.replab", read("mine.replab").replace("seed = 4", "seed = 5"));
    CHECK(replab("run mine.replab").exit_code == 0);
    CHECK_THAT(replab("run mine.replab").error, says("played differently"));
}

TEST_CASE_METHOD(Terminal, "run explains its incidents, and chart compares two runs") {
    CHECK_THAT(replab("run reliable-overflow --step 6 --duration 6s --explain").out,
               says("Why was client 2 kicked?") && says("An outage"));
    CHECK(replab("run rep-notify --duration 3s --explain --json").json()["explanations"][0]["kind"] ==
          "stale_widget");
    replab("chart reliable-overflow --duration 2s --vs rpc.Multicast_Fire.reliable=false -o out.svg");
    CHECK_THAT(read("out.svg").toStdString(), says(">Reliable<") && says(">Unreliable<") &&
                                                  says("Worst client") && says("Reliable → Unreliable"));
    CHECK_THAT(replab("chart sandbox --vs players=0 -o out.svg").error, says("--vs: players: "));
}

TEST_CASE("the man page names every command, and every flag of the window") {
    const QString page = QString::fromStdString(project_file("assets/replab.1")).remove(u'\\');
    const QString help = QString::fromStdString(Terminal{}.replab("--help").out);
    int named = 0;
    for (const auto& word : QRegularExpression{R"((?<=\n  )[a-z]+(?=  )|--[a-z]+)"}.globalMatch(help)) {
        CHECK_THAT(page.toStdString(), says(" " + word.captured().toStdString()));
        ++named;
    }
    CHECK(named > 15);
}

}  // namespace
}  // namespace replab
