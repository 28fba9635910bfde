#include <QImage>
#include <QLibraryInfo>
#include <QRegularExpression>

#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "app/look/qt_text.h"
#include "sim/lesson/listing.h"
#include "tests/support/terminal.h"

namespace replab {
namespace {

const QByteArray own_course = R"(replab_course = 1
title = "Ours <b>& more"
[[part]]
lesson = "Truhe ü 箱.toml"
minutes = 5
[[part]]
lesson = "first-shot"
minutes = 5
show = [{ step = 3, chart = "sequence", from = "1s", to = "2s", vs = { "rpc.Multicast_Fire.reliable" = true } },
        { step = 1, clip = true, from = "1s", to = "1.1s" }]
)";

struct OwnCourse : Terminal {
    OwnCourse() {
        QDir{folder.path()}.mkdir("day");
        write("day/Truhe ü 箱.toml", "format = 1\ntitle = 'Chest <img src=x>'");
        write("day/ours.toml", own_course);
    }
};

TEST_CASE_METHOD(OwnCourse, "courses are listed and checked, and one is never taken for a lesson") {
    CHECK_THAT(replab("list --courses").out, says("workshop-90") && says("workshop-day") && says("talk-30"));
    CHECK_THAT(replab("list day/ours.toml").out,
               says("0:05   5 min  first-shot") && says("Chest <img src=x>"));
    CHECK_THAT(replab("check day/ours.toml").out, says("ok      ours: 2 parts in 10 minutes"));
    CHECK(replab("check day").exit_code == 0);
    CHECK_THAT(replab("run workshop-90").error, says("this is a course"));
    CHECK_THAT(replab("handout workshop-9 -o a.pdf").error, says("did you mean 'workshop-90'"));
}

TEST_CASE_METHOD(OwnCourse, "one command writes a course's figures and clips in one theme") {
    CHECK(replab("slides day/ours.toml -o deck --theme dark --format png --size 1280x720 --clips frames")
              .error == std::string{});
    const QImage figure = QImage::fromData(read("deck/01-first-shot-sequence.png"));
    const QImage frame = QImage::fromData(read("deck/02-first-shot-clip/frame-00003.png"));
    REQUIRE((figure.width() == 1280 && frame.width() == 1280));
    CHECK((figure.pixelColor(0, 0).lightness() < 60 && frame.pixelColor(0, 0).lightness() < 60));

    replab("slides day/ours.toml -o deck --clips none");
    CHECK_THAT(read("deck/01-first-shot-sequence.svg").toStdString(),
               says(">Reliable<") && says(">Unreliable<") && says(">Lost<") && !says("A: "));
    CHECK_THAT(replab("slides first-shot -o none").error, says("no figure or clip"));
}

TEST_CASE_METHOD(OwnCourse,
                 "a handout has a cheat sheet of one page, and each lesson's picture, rules and code") {
    CHECK(replab({"handout", "day/ours.toml", "-o", "out.pdf", "--paper", GENERATE("a4", "letter")}).error ==
          std::string{});
    QStringList pages = qt_text(run("pdftotext", {"out.pdf", "-"}).out).split(u'\f');
    for (QString& page : pages) page = page.simplified();
    REQUIRE(pages.size() > 4);
    CHECK_THAT(pages[0].toStdString(), says("Ours <b>& more") && says("Chest <img src=x>"));
    CHECK_THAT(pages[1].toStdString(),
               says("Who runs what") && says("Call or property") && says("Not sent until it is flushed"));
    CHECK(pages[2].startsWith("Chest <img src=x>"));
    CHECK_THAT(pages.mid(3).join(u' ').toStdString(),
               says("The rules") && says("The finished code") && says("UFUNCTION("));
    CHECK(qt_text(run("pdfimages", {"-list", "out.pdf"}).out).count(" image ") == 2);
    CHECK_THAT(replab("handout talk-30 -o out.txt").error, says("must end in .pdf"));
}

TEST_CASE_METHOD(Terminal, "a handout's code comes out whole, and once, across the ends of its pages") {
    replab("handout workshop-day -o day.pdf");
    static const QRegularExpression spaces_and_footers{R"(Made with RepLab.*?engine\.\s*\d+|\s)"};
    const QString text = qt_text(run("pdftotext", {"-raw", "day.pdf", "-"}).out).remove(spaces_and_footers);
    const Course course = *load_course("workshop-day");
    for (const CoursePart& part : course.parts) {
        if (!part.lesson) continue;
        CAPTURE(part.title);
        CHECK(
            text.contains(qt_text(*finished_code(*part.lesson, read_game_code)).remove(spaces_and_footers)));
    }
}

TEST_CASE_METHOD(Terminal, "a missing part of Qt is named, and the program does not hang") {
    const Outcome outcome =
        shell(R"(printf '[Paths]\nPrefix = .\n' >qt.conf; cp "$0" .; QT_PLUGIN_PATH=")" +
              QLibraryInfo::path(QLibraryInfo::PluginsPath) + R"(" ./replab screenshot -o a.png)");
    CHECK(outcome.exit_code == 2);
    CHECK_THAT(outcome.error, says("the window could not be loaded") && says("is not installed"));
    const Outcome bare = shell("QT_PLUGIN_PATH= ./replab chart first-shot -o a.png");
    CHECK(bare.exit_code == 2);
    CHECK_THAT(bare.error, says("a part of Qt is missing") && says("offscreen"));
}

}  // namespace
}  // namespace replab
