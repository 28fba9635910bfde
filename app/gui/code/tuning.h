#pragma once

#include "app/gui/code/code_line.h"
#include "app/gui/code/setting_row.h"
#include "app/gui/common/row_model.h"

namespace replab {

// The settings as the learner sees and changes them.
class Tuning : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(replab::RowModel* code READ code CONSTANT)
    Q_PROPERTY(replab::RowModel* moreCode READ moreCode CONSTANT)
    Q_PROPERTY(replab::RowModel* network READ network CONSTANT)
    Q_PROPERTY(replab::RowModel* others READ others CONSTANT)
    Q_PROPERTY(replab::RowModel* elsewhere READ elsewhere CONSTANT)
    Q_PROPERTY(int scope READ scope WRITE setScope NOTIFY shownChanged)
    Q_PROPERTY(QList<QString> scopes READ scopes NOTIFY shownChanged)
    Q_PROPERTY(QList<QString> profiles READ profiles CONSTANT)
    Q_PROPERTY(int profile READ profile WRITE setProfile NOTIFY shownChanged)
    Q_PROPERTY(QList<QString> ruleSets READ ruleSets NOTIFY shownChanged)
    Q_PROPERTY(QList<QString> ruleSetHints READ ruleSetHints CONSTANT)
    Q_PROPERTY(int ruleSet READ ruleSet WRITE setRuleSet NOTIFY shownChanged)

public:
    // Forgets the learner's changes.
    void open(const Scenario& opening, std::vector<std::string> controls);

    // What is in force, which a lesson's events can change too.
    void show(const Scenario& scenario);
    // What the learner had changed by the playhead.
    void recall(const Scenario& chosen);

    void change(const Assignment& assignment);

    [[nodiscard]] const Scenario& opening() const { return opening_; }
    [[nodiscard]] const Scenario& shown() const { return shown_; }
    [[nodiscard]] const std::vector<std::string>& controls() const { return controls_; }
    // The step as it opens, with the learner's changes.
    [[nodiscard]] const Scenario& with_changes() const { return chosen_; }

    [[nodiscard]] bool has_code() const { return !lines_.empty() || !others_.rows().empty(); }

    // In two columns.
    RowModel* code() { return &code_; }
    RowModel* moreCode() { return &more_code_; }
    // The sliders that stand on the wire.
    RowModel* network() { return &network_; }
    RowModel* others() { return &others_; }
    // What was changed by a remedy, a sweep or the full list, and is not among the step's controls.
    RowModel* elsewhere() { return &elsewhere_; }
    [[nodiscard]] int scope() const { return client_number(scope_); }
    [[nodiscard]] QStringList scopes() const;
    [[nodiscard]] static QStringList profiles();
    [[nodiscard]] int profile() const;
    [[nodiscard]] QStringList ruleSets() const;
    [[nodiscard]] static QStringList ruleSetHints();
    [[nodiscard]] int ruleSet() const { return static_cast<int>(shown_.engine.rules); }

    void setScope(int scope);
    void setProfile(int profile);
    void setRuleSet(int rules);

    Q_INVOKABLE void slide(const QString& path, double position);
    Q_INVOKABLE void nudge(const QString& path, int direction);
    Q_INVOKABLE void choose(const QString& path, int choice);
    Q_INVOKABLE void chooseInCode(int line, int choice);

    // Gives what is wrong with the text, or nothing.
    Q_INVOKABLE QString type(const QString& path, const QString& text);

signals:
    void shownChanged();
    void changed(const replab::Assignment& assignment);

private:
    void refresh();
    void touch(const std::string& path);
    [[nodiscard]] std::vector<SettingRow> changes_without_a_control() const;
    [[nodiscard]] std::string scoped(const std::string& path) const;
    [[nodiscard]] Setting setting_at(const QString& path) const;

    Scenario opening_;
    Scenario shown_;
    Scenario chosen_;
    std::vector<std::string> controls_;
    std::vector<std::string> touched_;

    ClientId scope_ = nobody;  // whose network the sliders act on
    CodeLines lines_;
    Rows<CodeLine> code_;
    Rows<CodeLine> more_code_;
    Rows<SettingRow> network_;
    Rows<SettingRow> others_;
    Rows<SettingRow> elsewhere_;
};

}  // namespace replab
