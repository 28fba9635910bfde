#pragma once

#include "app/gui/agenda.h"
#include "app/gui/code/attribute_graph.h"
#include "app/gui/code/tuning.h"
#include "app/gui/common/rich_text.h"
#include "app/gui/dialogs/clipper.h"
#include "app/gui/dialogs/exporter.h"
#include "app/gui/dialogs/recap.h"
#include "app/gui/dialogs/sweeper.h"
#include "app/gui/dialogs/unreal_settings.h"
#include "app/gui/documents.h"
#include "app/gui/editor/blueprint_editor.h"
#include "app/gui/editor/code_editor.h"
#include "app/gui/hunts.h"
#include "app/gui/instruments/chart_tabs.h"
#include "app/gui/instruments/console.h"
#include "app/gui/instruments/inspector.h"
#include "app/gui/instruments/profiler.h"
#include "app/gui/instruments/setting_finder.h"
#include "app/gui/lesson/gallery_model.h"
#include "app/gui/lesson/guide.h"
#include "app/gui/lesson/why.h"
#include "app/gui/notebook.h"
#include "app/gui/presenter.h"
#include "app/gui/sharing.h"
#include "app/gui/stage/versus.h"
#include "app/gui/tickets.h"
#include "sim/lesson/saved_run.h"

namespace replab {

// What the window is doing: the gallery or a lesson. It owns the parts and joins them up.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(replab::GalleryModel* gallery READ gallery CONSTANT)
    Q_PROPERTY(replab::Presenter* presenter READ presenter CONSTANT)
    Q_PROPERTY(replab::Agenda* agenda READ agenda CONSTANT)
    Q_PROPERTY(replab::Sharing* sharing READ sharing CONSTANT)
    Q_PROPERTY(replab::Notebook* notebook READ notebook CONSTANT)
    Q_PROPERTY(replab::Sweeper* sweeper READ sweeper CONSTANT)
    Q_PROPERTY(replab::Clipper* clipper READ clipper CONSTANT)
    Q_PROPERTY(replab::UnrealSettings* unrealSettings READ unrealSettings CONSTANT)
    Q_PROPERTY(replab::Sheet* keys READ keys CONSTANT)
    Q_PROPERTY(replab::Hunts* hunts READ hunts CONSTANT)
    Q_PROPERTY(replab::Tickets* tickets READ tickets CONSTANT)
    Q_PROPERTY(replab::Recap* recap READ recap CONSTANT)
    Q_PROPERTY(bool canEditCopy READ canEditCopy NOTIFY runChanged)
    Q_PROPERTY(replab::Documents* documents READ documents CONSTANT)
    Q_PROPERTY(bool hasDialog READ hasDialog NOTIFY dialogChanged)
    Q_PROPERTY(replab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(replab::Views* views READ views CONSTANT)
    Q_PROPERTY(replab::Instruments* instruments READ instruments CONSTANT)
    Q_PROPERTY(bool changedMidRun MEMBER changed_mid_run_ NOTIFY runChanged)
    Q_PROPERTY(bool validates READ validates NOTIFY runChanged)
    Q_PROPERTY(replab::Guide* guide READ guide CONSTANT)
    Q_PROPERTY(replab::Tuning* tuning READ tuning CONSTANT)
    Q_PROPERTY(replab::SettingFinder* finder READ finder CONSTANT)
    Q_PROPERTY(replab::ChartTabs* charts READ charts CONSTANT)
    Q_PROPERTY(replab::CodeEditor* editor READ editor CONSTANT)
    Q_PROPERTY(replab::BlueprintEditor* blueprint READ blueprint CONSTANT)
    Q_PROPERTY(replab::Why* why READ why CONSTANT)
    Q_PROPERTY(replab::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(replab::Versus* versus READ versus CONSTANT)
    Q_PROPERTY(QList<QString> troubles READ troubles CONSTANT)
    Q_PROPERTY(replab::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(replab::Profiler* profiler READ profiler CONSTANT)
    Q_PROPERTY(replab::AttributeGraph* attributeGraph READ attributeGraph CONSTANT)
    Q_PROPERTY(replab::Console* commandLine READ commandLine CONSTANT)
    Q_PROPERTY(bool inLesson READ inLesson NOTIFY placeChanged)
    Q_PROPERTY(bool hasLesson READ hasLesson NOTIFY placeChanged)

public:
    Session();

    void open(const Lesson& whole, Overrides overrides = {}, const std::optional<Recording>& recording = {});

    // Plays the step to that moment and stops there, with its goals judged. Gives any limit that it hit.
    Diagnostics settle_at(Time moment);

    // Opens Why on the run's gravest kind of incident, at the one that is nearest to that moment.
    void ask_why(Time moment);

    [[nodiscard]] const Overrides& overrides() const { return overrides_; }

    GalleryModel* gallery() { return &gallery_; }
    Presenter* presenter() { return &presenter_; }
    Agenda* agenda() { return &agenda_; }
    Sharing* sharing() { return &sharing_; }
    Notebook* notebook() { return &notebook_; }
    Sweeper* sweeper() { return &sweeper_; }
    Clipper* clipper() { return &clipper_; }
    UnrealSettings* unrealSettings() { return &unreal_settings_; }
    Sheet* keys() { return &keys_; }
    Hunts* hunts() { return &hunts_; }
    Tickets* tickets() { return &tickets_; }
    Recap* recap() { return &recap_; }
    [[nodiscard]] bool canEditCopy() const;
    Documents* documents() { return &documents_; }
    [[nodiscard]] bool hasDialog() const;
    Playback* playback() { return &playback_; }
    Views* views() { return &views_; }
    Instruments* instruments() { return &instruments_; }
    // Whether the Blueprint graph shows what data validation says of it, which would give a step's answer
    // away.
    [[nodiscard]] bool validates() const;
    Guide* guide() { return &guide_; }
    Tuning* tuning() { return &tuning_; }
    SettingFinder* finder() { return &finder_; }
    ChartTabs* charts() { return &charts_; }
    Drafts& drafts() { return drafts_; }
    CodeEditor* editor() { return &editor_; }
    BlueprintEditor* blueprint() { return &blueprint_; }
    Why* why() { return &why_; }
    Inspector* inspector() { return &inspector_; }
    Versus* versus() { return &versus_; }
    [[nodiscard]] static QStringList troubles();
    Exporter* exporter() { return &exporter_; }
    Profiler* profiler() { return &profiler_; }
    AttributeGraph* attributeGraph() { return &attribute_graph_; }
    Console* commandLine() { return &console_; }
    [[nodiscard]] bool inLesson() const { return in_lesson_; }
    [[nodiscard]] bool hasLesson() const { return !guide_.lesson().title.empty(); }

    Q_INVOKABLE void showGallery();
    Q_INVOKABLE void resume();

    Q_INVOKABLE void goTo(int step);
    Q_INVOKABLE void next();
    Q_INVOKABLE void back();
    Q_INVOKABLE void nextLesson();
    Q_INVOKABLE void showEnding();
    Q_INVOKABLE void editCopy();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void resetStep();
    Q_INVOKABLE void applySolution();
    Q_INVOKABLE void exportChart();
    Q_INVOKABLE void recordClip(bool dark);
    Q_INVOKABLE void playSeed(int seed);
    Q_INVOKABLE void typeSeed(const QString& text);
    Q_INVOKABLE void copyText(const QString& text);
    Q_INVOKABLE QString unbrokenWords(const QString& text) const { return unbroken_words(text); }
    Q_INVOKABLE void makeTrouble(int trouble);

signals:
    void placeChanged();
    void runChanged();
    void dialogChanged();
    void notice(const QString& text);

private:
    void open_step(int step, const Scenario& start, const Recording& recording);
    void play(const Scenario& scenario);
    void take_edited(const Lesson& lesson);
    void run_edited(const Lesson& lesson);
    void show_scenario_in_force();
    void judge_goals();
    void finish_lesson();
    void finish_course();
    void refresh_listing();
    // False if that step's code cannot be read.
    bool take_code_of(int step);
    void restore_kept_code();

    Overrides overrides_;  // from the command line; they hold for every step
    bool in_lesson_ = false;
    bool changed_mid_run_ = false;  // so what is on screen is not the run that the goals are judged on
    bool was_playing_ = false;      // before the export dialog opened

    std::shared_ptr<const Scenario> in_force_;
    std::shared_ptr<const Scenario> chosen_;

    Drafts drafts_;
    CodeEditor editor_{drafts_};  // the worker answers to it, so it outlives the playback
    BlueprintEditor blueprint_{drafts_};
    Playback playback_;
    Views views_{playback_};
    Instruments instruments_{views_};
    Guide guide_;
    Tuning tuning_;
    SettingFinder finder_{tuning_};
    ChartTabs charts_{playback_, instruments_};
    Why why_{views_, tuning_};
    Inspector inspector_{playback_, charts_};
    Versus versus_{playback_};
    Exporter exporter_;
    Clipper clipper_;
    Sweeper sweeper_{guide_, tuning_, exporter_};
    UnrealSettings unreal_settings_{tuning_};
    Sheet keys_;
    Recap recap_;
    Profiler profiler_{playback_, charts_};
    AttributeGraph attribute_graph_{tuning_};
    Console console_{views_, tuning_};
    GalleryModel gallery_;
    Presenter presenter_{*this};
    Documents documents_{*this};
    Hunts hunts_{*this};
    Tickets tickets_{*this};
    Agenda agenda_{*this};
    Sharing sharing_{*this};
    Notebook notebook_{*this};
};

}  // namespace replab
