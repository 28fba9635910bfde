#include "app/handout/handout.h"

#include "app/files/lesson_library.h"
#include "app/files/write_file.h"
#include "app/gui/common/rich_text.h"
#include "app/gui/lesson/lesson_picture.h"
#include "app/handout/cheat_sheet.h"
#include "app/look/colors.h"
#include "app/look/line_changes.h"
#include "app/look/qt_text.h"
#include "sim/lesson/judge.h"
#include "sim/lesson/listing.h"

namespace replab {
namespace {

QString as_html(const std::string& text) {
    return qt_text(text).toHtmlEscaped();
}

void add_agenda(Paper& paper, const Course& course) {
    paper.add_title(qt_text(course.title), qt_text(course.summary));
    paper.add_heading(QObject::tr("What we did"));
    QList<QStringList> rows{
        {QObject::tr("Lesson"), QObject::tr("What it is about"), QObject::tr("To open it")}};
    for (const CoursePart& part : course.parts) {
        if (!part.lesson) continue;
        rows << QStringList{"<b>" + as_html(part.lesson->title) + "</b>", as_html(part.lesson->summary),
                            "replab " + as_html(part.lesson->id) + (part.lesson->bundled ? "" : ".toml")};
        if (rows.count(rows.back()) > 1) rows.removeLast();
    }
    paper.add_table(rows, {26, 48, 26});
}

void add_picture(Paper& paper, const LessonPicture& picture) {
    constexpr QSize size{1040, 360};
    constexpr int name_room = 26;
    constexpr int gap = 10;
    constexpr int sharpness = 2;
    QImage image{(size + QSize{0, name_room}) * sharpness, QImage::Format_RGB32};
    image.fill(Qt::white);
    image.setDevicePixelRatio(sharpness);
    QPainter painter{&image};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setFont(text_font(17, QFont::DemiBold));
    painter.setPen(Colors::light().text);
    painter.drawText(0, name_room - 8, QObject::tr("Server"));
    painter.drawText((size.width() + gap) / 2, name_room - 8, client_name(picture.frame.followed));
    painter.translate(0, name_room);
    painter.setClipRect(QRect{{}, size});
    picture.paint(painter, size, gap, 1, true);
    painter.end();
    image.setDevicePixelRatio(1);
    paper.add_picture(image);
}

Diagnostics add_failure_of(Paper& paper, const Lesson& whole) {
    const Result<Lesson> lesson = at_step(whole, whole.cover);
    if (!lesson) return lesson.errors();
    const Result<HuntResult> hunted =
        lesson->ticket ? hunt(hunt_for(*lesson, lesson->scenario), {}) : HuntResult{};
    if (!hunted) return hunted.errors();
    add_picture(paper,
                hunted->is_broken() ? LessonPicture::of_break(*lesson, *hunted) : LessonPicture::of(*lesson));
    if (hunted->is_broken())
        paper.add_html("<i>" + as_html(story_of(hunted->moves, hunted->failure)) + "</i>");
    return {};
}

void add_answers(Paper& paper, const Lesson& lesson, const Answers& answers) {
    if (!answers.isEmpty()) paper.add_heading(QObject::tr("Your answers"));
    for (auto answer = answers.begin(); answer != answers.end() && answer.key() <= size_of(lesson.steps);
         ++answer) {
        const Step& step = lesson.steps[answer.key() - 1];
        const QString where =
            QObject::tr("<b>Step %1, %2.</b> ").arg(QString::number(answer.key()), as_html(step.title));
        if (step.prediction && !answer->guess.isEmpty()) {
            const std::string& right = step.prediction->options[step.prediction->answer];
            paper.add_html(where + as_html(step.prediction->question) + u' ' +
                           (answer->guess == qt_text(right)
                                ? QObject::tr("You were right: <i>%1</i>").arg(as_html(right))
                                : QObject::tr("You said <i>%1</i>. The answer: <i>%2</i>")
                                      .arg(answer->guess.toHtmlEscaped(), as_html(right))));
        }
        if (answer->fix.isEmpty()) continue;
        paper.add_html(where + QObject::tr("You met its goal with this change:"));
        paper.add_code(answer->fix);
    }
}

void add_changed_code(Paper& paper, const Lesson& ticket, const QString& code) {
    paper.add_html(QObject::tr("The lines that were added or changed are green."));
    const QStringList reported = texts_of(code_texts(ticket)).join(u'\n').split(u'\n');
    paper.add_code(code, line_changes(reported, code.trimmed().split(u'\n')).added);
}

void add_own_fix(Paper& paper, const Lesson& ticket, const TicketRecord& record) {
    paper.add_heading(record.solved  ? QObject::tr("Your fix")
                      : record.shown ? QObject::tr("Your code, after a fix was shown")
                                     : QObject::tr("Your code so far"));
    add_changed_code(paper, ticket, record.code.join(u'\n'));
}

void add_markdown(Paper& paper, const QString& heading, const std::string& markdown) {
    if (markdown.empty()) return;
    paper.add_heading(heading);
    paper.add_html(safe_html(qt_text(markdown)));
}

// The learner's own fix for a ticket takes the place of ours.
Diagnostics add_lesson_pages(Paper& paper, const Lesson& lesson, const Progress& own) {
    paper.add_title(
        lesson.ticket ? QObject::tr("Ticket: %1").arg(qt_text(lesson.title)) : qt_text(lesson.title),
        qt_text(lesson.summary));
    if (Diagnostics errors = add_failure_of(paper, lesson); !errors.empty()) return errors;
    if (lesson.ticket) add_markdown(paper, QObject::tr("The report"), lesson.ticket->report);
    const Ending ending = lesson.ending.value_or(Ending{});
    std::string rules;
    for (const std::string& rule : ending.rules) rules += "1. " + rule + "\n";
    add_markdown(paper, QObject::tr("The rules"), rules);
    add_answers(paper, lesson, own.answers.value(key_of(lesson)));
    add_markdown(paper, QObject::tr("In Blueprint"), ending.blueprint);
    add_markdown(paper, QObject::tr("See the bug in the Unreal editor"),
                 ending.editor ? ending.editor->text() : "");

    const TicketRecord record = own.tickets.value(key_of(lesson));
    if (!record.code.isEmpty()) add_own_fix(paper, lesson, record);
    const Result<std::string> finished = finished_code(lesson, read_game_code);
    if (!finished || finished->empty() || (record.solved && !record.code.isEmpty())) return finished.errors();
    paper.add_heading(QObject::tr("The finished code"));
    lesson.ticket ? add_changed_code(paper, lesson, qt_text(*finished)) : paper.add_code(qt_text(*finished));
    return {};
}

// The course's, and then any other ticket that the learner has solved.
std::vector<Lesson> lessons_in_handout(const Course& course, const Progress& own) {
    std::vector<Lesson> lessons;
    const auto add = [&](const Lesson& lesson) {
        if (std::ranges::count(lessons, lesson.source, &Lesson::source) == 0) lessons.push_back(lesson);
    };
    for (const CoursePart& part : course.parts) {
        if (part.lesson) add(*part.lesson);
    }
    for (auto record = own.tickets.begin(); record != own.tickets.end(); ++record) {
        if (!record->solved || record->code.isEmpty()) continue;
        if (const Result<Lesson> ticket = load_lesson(record.key())) add(*ticket);  // a file may be gone
    }
    return lessons;
}

}  // namespace

Diagnostics write_handout(const QString& path, const Course& course, const Progress& own,
                          QPageSize::PageSizeId size) {
    Paper paper{size};
    if (course.parts.size() > 1) add_agenda(paper, course);
    add_cheat_sheet(paper);
    for (const Lesson& lesson : lessons_in_handout(course, own)) {
        if (Diagnostics errors = add_lesson_pages(paper, lesson, own); !errors.empty()) return errors;
    }
    return write_file(
        path, paper.pdf(qt_text(course.title),
                        QObject::tr("Made with RepLab, which is a model of Unreal Engine's replication. The "
                                    "code has not been compiled against the engine.")));
}

}  // namespace replab
