#include "app/gui/dialogs/unreal_settings.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/files/text_file.h"
#include "app/gui/common/rich_text.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/look/qt_text.h"
#include "sim/figures/ink.h"
#include "sim/unreal/unreal_export.h"

namespace replab {

UnrealSettings::UnrealSettings(Tuning& tuning) : tuning_(tuning) {
    connect(this, &UnrealSettings::typed, this, &UnrealSettings::refresh);
}

void UnrealSettings::open() {
    refresh();
    show();
}

void UnrealSettings::open_file(const QString& path) {
    const Result<std::string> text = read_text_file(path, max_import_bytes, StrayBytes::replaced);
    open();
    if (!complain(text.errors())) return;
    text_ = qt_text(*text);
    profile_.clear();
    emit typed();
}

void UnrealSettings::askForFile() {
    ask_for_file(*this, tr("Open Unreal's settings"), tr("Settings (*.ini *.txt)"),
                 [this](const QString& path) { open_file(path); });
}

void UnrealSettings::pickProfile(int profile) {
    profile_ = profile == 0 ? QString{} : profiles_.at(profile);
    emit typed();
}

void UnrealSettings::refresh() {
    const Result<Import> imported = import_unreal(text_.toStdString(), profile_.toStdString());
    Diagnostics errors = imported.errors();
    for (Diagnostic& error : errors) {
        if (error.line > 0) error.source = "Line " + std::to_string(std::exchange(error.line, 0));
    }
    import_ = complain(errors) ? *imported : Import{};
    profiles_ = QStringList{tr("No profile")} + texts_of(import_.profiles);
    std::vector<RemarkRow> rows;
    const auto add = [&](const std::vector<Import::Remark>& remarks, const QString& verdict, Ink ink) {
        for (const auto& [line, text] : remarks)
            rows.push_back({line > 0 ? tr("%1, line %2").arg(verdict).arg(line) : verdict, qt_text(text),
                            static_cast<int>(ink), ink == Ink::quiet});
    };
    add(import_.warnings, tr("Warning"), Ink::reliable);
    add(import_.understood, tr("Understood"), Ink::property);
    add(import_.ignored, tr("Ignored"), Ink::quiet);
    remarks_.assign(std::move(rows));
    emit read();
}

void UnrealSettings::apply() {
    for (const Assignment& change : import_.changes_to(tuning_.shown())) tuning_.change(change);
    close();
    emit applied();
    emit notice(roundTrip());
}

void UnrealSettings::copyPresent() {
    QGuiApplication::clipboard()->setText(present());
    emit notice(tr("Copied the lines for the server's DefaultEngine.ini"));
}

QString UnrealSettings::roundTrip() const {
    return import_.understood.empty() ? QString{} : unbroken_units(qt_text(import_.round_trip()));
}

QString UnrealSettings::present() const {
    return qt_text(unreal_settings_of(tuning_.shown()));
}

}  // namespace replab
