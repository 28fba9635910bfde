#include <QImage>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QXmlStreamReader>

#include "tests/support/played.h"
#include "tests/support/terminal.h"

namespace replab {
namespace {

// Empty unless the file is well-formed.
std::string words_in_svg(const QByteArray& file) {
    QXmlStreamReader svg{file};
    QString words;
    while (!svg.atEnd())
        words += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString{};
    return svg.hasError() ? "" : words.toStdString();
}

TEST_CASE_METHOD(Terminal, "a title comes out as it was typed, and a range crops the chart") {
    const QString title = "ping <100 ms & <b>網路</b> Задержка";
    replab({"chart", "reliable-overflow", "--from", "2s", "--to", "3s", "--title", title + "\x01", "-o",
            "out.svg"});
    CHECK_THAT(words_in_svg(read("out.svg")), says(title.toStdString()) && says("2.2 s") && says("Median") &&
                                                  says("Middle 80 %") && says("Worst client"));
    replab("chart reliable-overflow --from 2s --to 3s --clients 3,4 -o out.csv");
    CHECK(read("out.csv").count('\n') == 1 + 30);
    CHECK_THAT(read("out.csv").toStdString(), says("Client 4"));
    replab("chart sandbox --to 1s --size paper -o out.png");
    CHECK(QImage::fromData(read("out.png")).size() == QSize{1050, 780});
}

TEST_CASE_METHOD(Terminal, "a sweep has a row for each run, whatever the number of threads") {
    const QString sweep =
        "sweep reliable-overflow --duration 2s --vary players=2,24 --vary net.loss=0,20% --metric "
        "first_kick_s --metric kicks --seeds 3";
    replab(sweep + " --threads 1 -o one.csv");
    replab(sweep + " --threads 5 -o five.csv");
    CHECK(read("one.csv") == read("five.csv"));
    CHECK(read("one.csv").startsWith("players,net.loss,seed,first_kick_s,kicks\n2,0,1,,0\n2,0,2,,0\n"));
    CHECK(read("one.csv").count('\n') == 1 + 2 * 2 * 3);
    const QJsonObject alone =
        replab("run reliable-overflow --duration 2s --set players=24 --set net.loss=20% --seed 3 --json")
            .json();
    CHECK(read("one.csv").trimmed().split(',').back().toInt() == alone["metrics"]["kicks"].toInt(-1));
    replab(sweep + " -o heat.svg");
    CHECK_THAT(words_in_svg(read("heat.svg")), says("never") && says("seeds 1 to 3") && says("Simulated"));
}

TEST_CASE_METHOD(Terminal, "a clip is a frame for each moment, each as a screenshot would show it") {
    CHECK(replab("clip sandbox --from 1s --to 1.3s --fps 10 --size 1280x720 -o frames").error ==
          std::string{});
    CHECK(QDir{folder.filePath("frames")}.entryList(QDir::Files).size() == 3);
    replab("screenshot sandbox --at 1.2s --size 1280x720 -o shot.png");
    const QRect arenas{280, 90, 700, 200};
    const auto arenas_in = [&](const QString& name) {
        return QImage::fromData(read(name)).copy(arenas).convertToFormat(QImage::Format_RGB32);
    };
    CHECK(arenas_in("frames/frame-00003.png") == arenas_in("shot.png"));
    CHECK(arenas_in("frames/frame-00002.png") != arenas_in("shot.png"));
    CHECK_THAT(replab("clip sandbox --to 0.1s --fps 10 -o frames").error, says("a longer clip"));
}

TEST_CASE_METHOD(Terminal, "every command in the workshop guide makes its file") {
    QString guide = QString::fromStdString(project_file("docs/workshop.md")).replace("\\\n", "");
    int commands = 0;
    for (const QString& line : guide.split(u'\n').filter(QRegularExpression{"^replab .* -o "})) {
        CAPTURE(line.toStdString());
        CHECK(type(line).exit_code == 0);
        CHECK(QFileInfo::exists(folder.filePath(line.section(u' ', -1))));
        ++commands;
    }
    CHECK(commands >= 2);
}

TEST_CASE_METHOD(Terminal,
                 "import prints a table that a lesson can hold, from a file as the editor saves it") {
    const QString ini =
        QString::fromStdString(project_file("tests/data/fuzz/ini/DefaultEngine.ini")).replace("\n", "\r\n");
    write("Default Engine.ini",
          QStringEncoder{QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom}(ini));
    const std::string table = replab(QStringList{"import", "Default Engine.ini"}).out;
    CHECK_THAT(table, says("Round trip: 145 ms") && says("is replaced on line 20"));
    write("mine.toml", QByteArray::fromStdString("format = 1\ntitle = 'T'\nduration = '1s'\n" + table));
    const QJsonObject report = replab("run mine.toml --json").json();
    CHECK(report["settings"]["net.up.delay"] == 0.045);
    CHECK_THAT(replab(QStringList{"import", "Default Engine.ini", "--profile", "Tram"}).error,
               says("--profile: ") && says("'Train'"));
}

TEST_CASE_METHOD(
    Terminal, "a stray byte in an ini file's comment, or a byte-order mark in its middle, changes nothing") {
    write("clean.ini", "; Reglages\n[X]\na=1\n[PacketSimulationSettings]\nPktLag=100 ; cafe\n");
    write("saved.ini",
          "; R\xE9glages\n[X]\na=1\n\xEF\xBB\xBF[PacketSimulationSettings]\nPktLag=100 ; caf\xE9\n");
    CHECK_THAT(replab("import clean.ini").out, says("Round trip: 100 ms"));
    CHECK(replab("import saved.ini").out == replab("import clean.ini").out);
    write("saved.ini", "[PacketSimulationSettings]\nPktLag=1\xE9\n");
    CHECK_THAT(replab("import saved.ini").error, says("saved.ini:2: PktLag"));
}

TEST_CASE_METHOD(Terminal, "check refuses a folder that the window would") {
    for (int lesson = 0; lesson <= 100; ++lesson)
        write(QString::number(lesson) + ".toml", "format = 1\ntitle = 'T'");
    CHECK(replab("check .").error == ".: this folder holds 101 lessons, and the limit is 100; split it\n");
}

TEST_CASE_METHOD(Terminal, "the reference page is what the tables say") {
    CHECK(replab("list --reference").out == project_file("docs/reference.md"));
}

TEST_CASE_METHOD(Terminal, "the examples pass their own checks") {
    CHECK(replab(QStringList{"check", REPLAB_SOURCE_DIR "/docs/examples", "--seeds", "5"}).exit_code == 0);
    const std::string tutorial = project_file("docs/tutorial.md");
    for (const QString& paragraph :
         QString::fromStdString(project_file("docs/examples/door-in-code.toml")).trimmed().split("\n\n"))
        CHECK_THAT(tutorial, says(paragraph.toStdString()));
}

}  // namespace

}  // namespace replab
