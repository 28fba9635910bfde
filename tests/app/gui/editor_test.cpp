#include <QTemporaryDir>
#include <QTest>

#include "app/files/lesson_library.h"
#include "app/files/write_file.h"
#include "app/gui/editor/graph_item.h"
#include "app/gui/saved_state.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"
#include "tests/support/window_driver.h"

namespace replab {

namespace {

struct Editing : WindowDriver {
    void start(const QString& starter) {
        session().documents()->newActor(starter);
        settle();
    }
    // Until a banner or a comparison has been laid out, a click may miss.
    void settle() {
        session().settle_at(5s);
        QCoreApplication::processEvents();
        main().window().grabWindow();
    }
    QString code() { return session().drafts().texts().front(); }
    void put_cursor_after(const QString& words) {
        REQUIRE(code().contains(words));
        emit session().editor()->attentionWanted();
        emit session().editor()->cursorWanted(static_cast<int>(code().indexOf(words) + words.size()));
    }
    void click_in(const QString& word) {
        put_cursor_after(word);
        QQuickItem* const box = main().window().activeFocusItem();
        const QPointF end = box->mapToScene(box->property("cursorRectangle").toRectF().center());
        QTest::keyClick(&main().window(), Qt::Key_Home);
        QTest::mouseClick(&main().window(), Qt::LeftButton, {}, end.toPoint() - QPoint{12, 0});
    }
    void pause_in_typing() {
        session().drafts().compile();
        session().playback()->wait_for_worker();
    }
    double metric(const std::string& name) {
        double value = -1;
        with_run([&](const Run& run) {
            if (find_metric(run.start(), name)) value = metric_of(run.world(), name);
        });
        return value;
    }
    int node_titled(const std::string& title) {
        const auto& nodes = session().blueprint()->graph().nodes;
        const auto found = std::ranges::find(nodes, title, &code::GraphNode::title);
        REQUIRE(found != nodes.end());
        return static_cast<int>(found - nodes.begin());
    }
    QPoint pin(const std::string& title, int number, bool is_output) {
        auto* const graph = *std::ranges::find_if(items_ = visible_items(), [](QQuickItem* item) {
            return qobject_cast<GraphItem*>(item) != nullptr;
        });
        return graph
            ->mapToScene(qobject_cast<GraphItem*>(graph)->place_of({node_titled(title), number, is_output}))
            .toPoint();
    }
    void pull(QPoint from, QPoint to) {
        QTest::mousePress(&main().window(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&main().window(), to);
        QTest::mouseRelease(&main().window(), Qt::LeftButton, {}, to);
    }

    std::vector<QQuickItem*> items_;
};

TEST_CASE_METHOD(Editing, "each new actor runs, with nothing to remark on and nothing clipped") {
    for (const char* const starter : {"empty", "door", "pawn", "lamp"}) {
        INFO(starter);
        start(starter);
        CHECK(session().charts()->isEditing());
        CHECK(session().drafts().remarks().empty());
        CHECK(std::ranges::max(frame().server().last_ran) > 3s);
        CHECK(clipped_texts().isEmpty());
    }
}

TEST_CASE_METHOD(Editing, "typing replays the fight to the playhead, and an error keeps the last good run") {
    start("door");
    session().tuning()->change({"net.loss", 0.01});
    put_cursor_after("PlayCreak();");
    type(" Rattle();");
    pause_in_typing();
    CHECK(frame().now == 5s);
    CHECK(metric("effect.Rattle") == 6);
    CHECK(session().tuning()->with_changes().program == frame().scenario->program);
    CHECK(metric("effect.PlayCreak") == 6);

    type(" if (");
    pause_in_typing();
    CHECK(soon_shows("The last version without errors is still running."));
    CHECK(session().drafts().remarks().front().file == 0);
    CHECK(metric("effect.Rattle") == 6);

    press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_FALSE(session().drafts().has_errors());
    press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_FALSE(code().contains("Rattle"));
    CHECK(metric("effect.Rattle") == -1);
}

TEST_CASE_METHOD(Editing,
                 "a word is completed, a specifier is swapped, and a variable is read on each machine") {
    start("pawn");
    const QString before = code();
    click_in("Reliable");
    REQUIRE(eventually(
        [&] { return session().editor()->property("offers").toStringList() == QStringList{"Unreliable"}; }));
    press(Qt::Key_Return);
    CHECK(code().simplified().remove(' ') == before.simplified().remove(' '));
    press(Qt::Key_Z, Qt::ControlModifier);
    click_in("Unreliable");
    REQUIRE(eventually([&] { return !session().editor()->property("offers").toStringList().isEmpty(); }));
    click("Reliable");
    CHECK(code().contains("NetMulticast, Reliable"));
    put_cursor_after("PlayWave();");
    type(" HasAuth");
    REQUIRE(soon_shows("HasAuthority"));
    press(Qt::Key_Return);
    CHECK(code().contains("PlayWave(); HasAuthority"));

    start("door");
    session().settle_at(2050ms);
    click_in("bOpen");
    CHECK(soon_shows("on the server: true"));
    CHECK(soon_shows("on client 2: false"));
}

TEST_CASE_METHOD(Editing,
                 "a crash names its line in that machine's view, and the server's can be explained") {
    start("door");
    put_cursor_after("bOpen = !bOpen;");
    type(" GetOwner()->Destroy();");
    pause_in_typing();
    CHECK(frame().server().crash != nullptr);
    session().why()->stepIncident(-1);
    CHECK(soon_shows("new-door.toml:"));
}

TEST_CASE_METHOD(Editing, "wires are cut and drawn, and a node is added, with the mouse") {
    start("lamp");
    REQUIRE(session().charts()->page() == ChartTabs::GraphPage);
    const QString before = code();
    QTest::mouseClick(&main().window(), Qt::RightButton, {}, pin("Play Click", 0, false));
    CHECK(metric("effect.PlayClick") == 0);
    pull(pin("OnRep_Lit", 0, true), pin("Play Click", 0, false));
    CHECK(metric("effect.PlayClick") == 6);
    CHECK(code() == before);

    pull(pin("Play Click", 0, true), pin("Play Click", 0, true) + QPoint{90, 0});
    type("print");
    press(Qt::Key_Return);
    CHECK(code().contains("Print"));
    session().playback()->wait_for_worker();
    CHECK_FALSE(frame().server().prints.empty());
}

TEST_CASE_METHOD(Editing, "the Details panel changes the rules, and A keeps its own code in a comparison") {
    start("lamp");
    press(Qt::Key_C);
    settle();
    fill_in("New name", "Charge");
    click("+ Variable");
    settle();
    click("Integer");
    CHECK(code().contains("int32 Charge"));
    click("RepNotify");
    click("Not replicated");
    CHECK(metric("effect.PlayClick") == 0);
    session().playback()->with_experiment([](const Experiment& experiment) {
        CHECK(experiment.pinned()->start().program != experiment.run().start().program);
    });
    session().instruments()->setOpen(true);
    for (int chart = 0; chart < session().charts()->more().size(); ++chart) {
        session().charts()->pickMore(chart);
        session().playback()->wait_for_worker();
        CHECK_FALSE(main().window().grabWindow().isNull());
    }
}

TEST_CASE_METHOD(Editing, "edits are not lost to a save or to another lesson, even with an error in them") {
    start("door");
    put_cursor_after("PlayCreak();");
    type(" Half +=");
    press(Qt::Key_S, Qt::ControlModifier);
    CHECK(soon_shows("Nothing was saved"));
    start("empty");
    REQUIRE(soon_shows("have not been saved"));
    session().documents()->acceptOffer();
    CHECK(code().contains("PlayCreak(); Half +="));
    CHECK(session().drafts().has_errors());
}

TEST_CASE("edits that are unsaved as the window closes are offered at the next start") {
    const QTemporaryDir home;
    {
        Editing window;
        const SavedState saved_state{window.main(), home.path()};
        window.start("door");
        window.put_cursor_after("PlayCreak();");
        window.type(" Rattle();");
    }
    Editing window;
    const SavedState saved_state{window.main(), home.path()};
    window.click("Restore the run");
    CHECK(window.code().contains("Rattle"));
    CHECK(window.session().drafts().has_unsaved_edits());
}

TEST_CASE_METHOD(Editing, "a class can be renamed, and a closing brace finds its place") {
    start("door");
    session().drafts().restore({code().replace("ADoor", "AGate")});
    CHECK_FALSE(session().drafts().has_errors());
    CHECK(metric("effect.PlayCreak") == 6);
    put_cursor_after("PlayCreak();");
    type(" if (bOpen) {");
    press(Qt::Key_Return);
    type("}");
    CHECK(code().contains("if (bOpen) {\n        }\n"));
}

TEST_CASE_METHOD(Editing, "the graph converts a wire into a string, and refuses what would not run") {
    start("lamp");
    BlueprintEditor& editor = *session().blueprint();
    const QString before = code();
    CHECK_FALSE(editor.addVariable("Lit", 0));
    editor.select(node_titled("Use"));
    editor.removeSelected();
    CHECK(soon_shows("Use is still called"));
    editor.aim_at({node_titled("Set w/ Notify"), 1, false});
    editor.typeValue("abc");
    CHECK(code() == before);

    editor.aim_at({node_titled("Set w/ Notify"), 0, true});
    editor.search("print");
    editor.addFound(0);
    const int print = node_titled("Print String");
    const auto& inputs = editor.graph().nodes[print].inputs;
    const auto text = std::ranges::find_if(
        inputs, [](const code::Pin& pin) { return pin.type != nullptr && pin.type->is(Type::Kind::text); });
    editor.wire({node_titled("Lit"), 0, true}, {print, static_cast<int>(text - inputs.begin()), false});
    session().playback()->wait_for_worker();
    REQUIRE_FALSE(frame().server().prints.empty());
    CHECK(frame().server().prints.back().text == "false");
}

TEST_CASE_METHOD(Editing, "an edited actor is saved as a lesson that plays the same") {
    const QTemporaryDir folder;
    start("door");
    put_cursor_after("PlayCreak();");
    type(" Rattle();");
    pause_in_typing();
    const QString edited = code();
    session().documents()->askWhereToSaveLesson();
    answer_file_dialog(folder.filePath("mine.toml"));
    REQUIRE(soon_shows("Mine"));
    session().settle_at(5s);
    CHECK(code() == edited);
    CHECK(metric("effect.Rattle") == 6);
}

TEST_CASE_METHOD(Editing, "a source file is reloaded when it is saved, unless that would lose edits") {
    const QTemporaryDir folder;
    const auto save_header = [&](const QByteArray& effect) {
        REQUIRE(write_file(
                    folder.filePath("Bell.h"),
                    "UCLASS() class ABell : public AActor { GENERATED_BODY() void BeginPlay() override { " +
                        effect + "(); } };")
                    .empty());
    };
    save_header("Ring");
    REQUIRE(
        write_file(
            folder.filePath("bell.toml"),
            "format = 1\ntitle = 'Bell'\nsources = ['Bell.h']\n[[actor]]\nname = 'Bell'\nclass = 'ABell'\n")
            .empty());
    drop(folder.filePath("bell.toml"));
    save_header("Toll");
    REQUIRE(eventually([&] { return session().drafts().has_code() && code().contains("Toll"); }));
    put_cursor_after("Toll();");
    type(" Mine();");
    pause_in_typing();
    save_header("Chime");
    CHECK(soon_shows("its code has been edited here"));
    CHECK(code().contains("Mine"));
}

}  // namespace

}  // namespace replab
