#pragma once

#include <set>

#include "app/gui/attribute_check.h"
#include "app/gui/chart_tabs.h"
#include "app/gui/console.h"
#include "app/gui/exporter.h"
#include "app/gui/guide.h"
#include "app/gui/inspector.h"
#include "app/gui/profiler.h"
#include "app/gui/tuning.h"
#include "app/gui/versus.h"
#include "app/gui/why.h"
#include "sim/lesson/saved_run.h"

namespace replab {

struct LessonCard {
    Q_GADGET
    Q_PROPERTY(QString lessonId MEMBER id)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString length MEMBER length)
    Q_PROPERTY(bool done MEMBER done)

public:
    friend bool operator==(const LessonCard&, const LessonCard&) = default;

    QString id;
    QString title;
    QString summary;
    QString length;
    bool done = false;
};

// What the window is doing: the gallery or a lesson. It owns the parts and joins them up.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(replab::RowModel* gallery READ gallery CONSTANT)
    Q_PROPERTY(replab::RowModel* freePlay READ freePlay CONSTANT)
    Q_PROPERTY(replab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(replab::Guide* guide READ guide CONSTANT)
    Q_PROPERTY(replab::Tuning* tuning READ tuning CONSTANT)
    Q_PROPERTY(replab::ChartTabs* charts READ charts CONSTANT)
    Q_PROPERTY(replab::Why* why READ why CONSTANT)
    Q_PROPERTY(replab::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(replab::Versus* versus READ versus CONSTANT)
    Q_PROPERTY(QList<QString> troubles READ troubles CONSTANT)
    Q_PROPERTY(replab::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(replab::Profiler* profiler READ profiler CONSTANT)
    Q_PROPERTY(replab::AttributeCheck* attributeCheck READ attributeCheck CONSTANT)
    Q_PROPERTY(replab::Console* commandLine READ commandLine CONSTANT)
    Q_PROPERTY(bool inLesson READ inLesson NOTIFY placeChanged)
    Q_PROPERTY(bool hasLesson READ hasLesson NOTIFY placeChanged)
    Q_PROPERTY(QString error MEMBER error_ NOTIFY errorChanged)

public:
    Session();
    ~Session() override { replay_check_.cancel(); }

    void open(const Lesson& lesson, Overrides overrides = {}, const std::optional<Recording>& recording = {});

    // Plays the step to that moment and stops there, with its goals judged. Gives any limit that it hit.
    Diagnostics settle_at(Time moment);

    RowModel* gallery() { return &gallery_; }
    RowModel* freePlay() { return &free_play_; }
    Playback* playback() { return &playback_; }
    Guide* guide() { return &guide_; }
    Tuning* tuning() { return &tuning_; }
    ChartTabs* charts() { return &charts_; }
    Why* why() { return &why_; }
    Inspector* inspector() { return &inspector_; }
    Versus* versus() { return &versus_; }
    [[nodiscard]] static QStringList troubles();
    Exporter* exporter() { return &exporter_; }
    Profiler* profiler() { return &profiler_; }
    AttributeCheck* attributeCheck() { return &attribute_check_; }
    Console* commandLine() { return &console_; }
    [[nodiscard]] bool inLesson() const { return in_lesson_; }
    [[nodiscard]] bool hasLesson() const { return !guide_.lesson().title.empty(); }

    // A bundled lesson's id, a lesson file or a saved run. If it cannot be read, whatever is open stays.
    Q_INVOKABLE void openLesson(const QString& name);
    Q_INVOKABLE void askForLessonFile();
    Q_INVOKABLE void showGallery();
    Q_INVOKABLE void resume();

    Q_INVOKABLE void goTo(int step);
    Q_INVOKABLE void next();
    Q_INVOKABLE void back();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void resetStep();
    Q_INVOKABLE void applySolution();
    Q_INVOKABLE void exportChart();
    Q_INVOKABLE void askWhereToSaveRun();
    Q_INVOKABLE void makeTrouble(int trouble);

signals:
    void placeChanged();
    void errorChanged();
    void notice(const QString& text);
    void keysAsked();

private:
    void show_error(const Diagnostics& errors);
    void show_scenario_in_force();
    void judge_goals();
    void refresh_gallery();
    void replay(const Scenario& start, const Recording& recording);
    void save_run_as(const QString& path);

    std::vector<Lesson> bundled_;
    std::set<std::string> finished_;  // by source
    Rows<LessonCard> gallery_;
    Rows<LessonCard> free_play_;  // those with no length
    Overrides overrides_;         // from the command line; they hold for every step
    bool in_lesson_ = false;
    QString error_;
    std::shared_ptr<const Scenario> in_force_;
    std::shared_ptr<const Scenario> chosen_;
    QFutureWatcher<std::string> replay_check_;

    Playback playback_;
    Guide guide_;
    Tuning tuning_;
    ChartTabs charts_{playback_};
    Why why_{playback_, tuning_};
    Inspector inspector_{playback_, charts_};
    Versus versus_{playback_};
    Exporter exporter_{playback_, guide_.lesson()};
    Profiler profiler_{playback_, charts_};
    AttributeCheck attribute_check_{tuning_};
    Console console_{playback_, tuning_};
};

}  // namespace replab
