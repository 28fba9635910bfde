#include "app/gui/dialogs/file_dialogs.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

// Widgets, since the QML file dialog of Qt 6.4 cannot be relied on to save.
namespace replab {
namespace {

void present(QFileDialog* dialog, QObject& owner, const OnChosen& on_chosen) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    QObject::connect(dialog, &QFileDialog::fileSelected, &owner, on_chosen);
    QObject::connect(&owner, &QObject::destroyed, dialog, &QObject::deleteLater);
    if (QWindow* const behind = QGuiApplication::focusWindow()) {
        QObject::connect(dialog, &QDialog::finished, behind, &QWindow::requestActivate, Qt::QueuedConnection);
    }
    dialog->show();
    dialog->activateWindow();
}

}  // namespace

void ask_for_folder(QObject& owner, const QString& title, const OnChosen& on_chosen) {
    auto* dialog = new QFileDialog{nullptr, title};
    dialog->setFileMode(QFileDialog::Directory);
    present(dialog, owner, on_chosen);
}

void ask_for_file(QObject& owner, const QString& title, const QString& filter, const OnChosen& on_chosen) {
    auto* dialog = new QFileDialog{nullptr, title, {}, filter + QObject::tr(";;All files (*)")};
    dialog->setFileMode(QFileDialog::ExistingFile);
    present(dialog, owner, on_chosen);
}

void ask_where_to_save(QObject& owner, const QString& title, const QString& suggestion,
                       const OnChosen& on_chosen) {
    const QString ending = QFileInfo{suggestion}.suffix();
    auto* dialog = new QFileDialog{nullptr, title, suggestion,
                                   QStringLiteral("%1 (*.%2)").arg(ending.toUpper(), ending)};
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    present(dialog, owner, on_chosen);
}

QString saved_text(const QString& path) {
    return QObject::tr("Saved %1").arg(QDir::toNativeSeparators(path));
}

}  // namespace replab
