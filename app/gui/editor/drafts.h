#pragma once

#include <QObject>
#include <QTimer>
#include <set>

#include "sim/code/program.h"
#include "sim/lesson/lesson.h"
#include "sim/lesson/listing.h"

namespace replab {

// A note of the compiler's, at its place in a draft.
struct CodeRemark {
    code::Note::Kind kind = code::Note::Kind::error;
    int file = -1;  // -1: it is in the lesson's own keys
    int row = 0;    // these two are from 0
    int column = 0;
    int length = 0;  // 0: to the end of the line
    QString place{};
    QString text{};
};

// The lesson's code as it is being edited, as text or as a graph. The last draft that compiled is what runs.
class Drafts : public QObject {
    Q_OBJECT

public:
    Drafts();

    void open(const Lesson& lesson);
    // For a lesson with no code of its own. It can be read and copied, but not changed.
    void show_listing(const Scenario& scenario, const Staging& staging);
    // Turns both views to where that text first stands.
    void focus_on(const QString& text);
    // And to the first line that is not as it was.
    void focus_on_change_from(const QStringList& before);
    // It is compiled once the typing pauses.
    void type(int file, const QString& text);
    using Objection = std::function<QString(const code::Program&)>;
    // At once, and only if they compile and there is no objection to the result. Says why not otherwise.
    QString take(const std::vector<std::string>& texts, const Objection& objection);
    // Edits that were put aside, which may not compile.
    void restore(const QStringList& texts);
    void mark_saved() { saved_ = texts_; }
    void compile();
    void undo();
    void redo();

    [[nodiscard]] bool has_code() const { return !texts_.isEmpty(); }
    [[nodiscard]] const std::shared_ptr<const code::Program>& program() const {
        return is_listing() ? listing_.program : lesson_.scenario.program;
    }
    [[nodiscard]] bool is_listing() const {
        return !lesson_.scenario.program || lesson_.scenario.program->own_files == 0;
    }
    [[nodiscard]] const Listing& listing() const { return listing_; }
    [[nodiscard]] const QStringList& texts() const { return texts_; }
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] const std::vector<CodeRemark>& remarks() const { return remarks_; }
    // Whether the program's places are places in the drafts.
    [[nodiscard]] bool is_running() const { return texts_ == running_; }
    [[nodiscard]] bool has_unsaved_edits() const { return texts_ != saved_; }
    [[nodiscard]] bool has_errors() const { return has_errors_; }

signals:
    void opened();
    void focused(replab::code::Span span);
    void rewritten();  // other than by typing
    void checked();
    void compiled(const replab::Lesson& lesson);

private:
    void adopt(Lesson lesson);
    void check();
    void remember();
    void turn_to(int version);
    void remark(const Diagnostics& diagnostics, code::Note::Kind kind);
    void remark_on_program();
    [[nodiscard]] Lesson following_renames(const std::vector<std::string>& texts) const;

    Lesson lesson_;
    Listing listing_;
    QStringList texts_;
    QStringList running_;
    QStringList saved_;
    std::vector<QStringList> versions_;
    int version_ = 0;
    std::vector<CodeRemark> remarks_;
    std::set<std::string>
        known_gaps_;  // what a bundled lesson does not run, which is no mistake of the learner's
    bool has_errors_ = false;
    QTimer pause_;
};

}  // namespace replab
