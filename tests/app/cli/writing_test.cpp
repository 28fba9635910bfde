#include <QImage>

#include "app/files/preferences.h"
#include "tests/support/terminal.h"

namespace replab {
namespace {

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Terminal,
                 "a write that fails leaves the older file whole, names the cause and exits with 2") {
    const int blocks = GENERATE(0, 1);
    for (const QString command : {"run first-shot --save old.replab", "chart sandbox --to 3s -o old.csv",
                                  "chart sandbox --to 1s -o old.svg",
                                  "sweep first-shot --vary players=2,3 --metric kicks --seeds 50 -o old.csv",
                                  "screenshot first-shot --at 0.1s -o old.png"}) {
        const QString file = command.section(u' ', -1);
        write(file, "older");
        const Outcome outcome = shell(QStringLiteral(R"(ulimit -f %1; "$0" %2)").arg(blocks).arg(command));
        CAPTURE(blocks, command.toStdString());
        CHECK(outcome.exit_code == 2);
        CHECK_THAT(outcome.error, says(file.toStdString() + ": cannot be written: File too large"));
        CHECK(read(file) == "older");
    }
    CHECK_THAT(shell(R"(ulimit -f 1; "$0" clip first-shot --to 0.1s -o frames)").error,
               says("frames: cannot be written: File too large"));
    CHECK(files() == QStringList{"old.csv", "old.png", "old.replab", "old.svg"});
}

TEST_CASE_METHOD(Terminal, "every command says when its standard output is full, and exits with 2") {
    write("net.ini", "PktLag=100");
    for (const QString command : {"run first-shot", "run first-shot --json", "list", "list --reference",
                                  "check first-shot", "import net.ini", "quantize FVector 1 2 3", "--help"}) {
        const Outcome outcome = shell(R"("$0" )" + command + " >/dev/full");
        CAPTURE(command.toStdString());
        CHECK(outcome.exit_code == 2);
        CHECK(outcome.error == "standard output: cannot be written: No space left on device\n");
    }
}

TEST_CASE_METHOD(Terminal, "an interrupted clip leaves nothing behind") {
    const Outcome outcome =
        shell(R"(mkfifo progress; "$0" clip sandbox --progress -o new/frames >progress & )"
              R"(exec 3<progress; read -r first <&3; kill -TERM $!; wait $!; echo $first $?)");
    CHECK(outcome.out == "0 143\n");
    CHECK(files() == QStringList{"progress"});
}
#endif

TEST_CASE_METHOD(Terminal, "a command checks its output path before it runs anything") {
    // Running this lesson would end in another error.
    write("runaway.toml",
          "format = 1\ntitle = 'T'\n[[rule]]\nat = 0\ndo = [{ call = 'Multicast_Fire', times = 10000 }]\n");
    REQUIRE_THAT(replab("run runaway.toml").error, says("this rule"));
    QDir{folder.path()}.mkdir("taken.png");
    for (const auto& [arguments, message] : std::vector<std::pair<QString, std::string>>{
             {"run runaway.toml --save nowhere/a.replab", "its folder is missing"},
             {"run runaway.toml --save a.txt", "must end in .replab"},
             {"chart runaway.toml -o nowhere/a.svg", "its folder is missing"},
             {"chart runaway.toml -o " + QString{300, u'a'} + ".svg", "cannot be written"},
             {"sweep runaway.toml --vary players=8,9 --metric kicks -o taken.png", "it is a folder"},
             {"screenshot runaway.toml -o taken.png", "it is a folder"},
             {"clip runaway.toml -o runaway.toml/frames", "a file is in the way"},
         })
        CHECK_THAT(replab(arguments).error, says(message));
}

TEST_CASE_METHOD(Terminal, "the longest title leaves room for the chart at every size") {
    for (const QString size : {"paper", "320x200", "400x2000"}) {
        CAPTURE(size.toStdString());
        replab({"chart", "sandbox", "--to", "3s", "--size", size, "--title", QString{200, u'W'}, "-o",
                "out.svg"});
        CHECK(read("out.svg").count('W') >= 200);
        CHECK_THAT(read("out.svg").toStdString(), says("<polyline") && says("Simulated"));
    }
}

TEST_CASE_METHOD(Terminal, "preferences come back as they were written, whatever a folder is called") {
    const QStringList folders{R"(C:\Users\me\a, b; "c" = d)", "/home/m\u00E9/\u7BB1 #1%2\n"};
    CHECK(write_preferences(folder.filePath("a.ini"), {false, {800, 600}, {"first-shot"}, folders}).empty());
    const Preferences again = read_preferences(folder.filePath("a.ini"));
    CHECK_FALSE(again.dark);
    CHECK(again.window_size == QSize{800, 600});
    CHECK(again.done == QStringList{"first-shot"});
    CHECK(again.folders == folders);
}

}  // namespace
}  // namespace replab
