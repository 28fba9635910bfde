#pragma once

#include <QObject>
#include <QString>
#include <functional>

// These return at once. `on_chosen` is called unless the dialog is cancelled or `owner` has gone.
namespace replab {

using OnChosen = std::function<void(const QString& path)>;

void ask_for_folder(QObject& owner, const QString& title, const OnChosen& on_chosen);
void ask_for_file(QObject& owner, const QString& title, const QString& filter, const OnChosen& on_chosen);

// The suggestion's ending is added to a name that has none.
void ask_where_to_save(QObject& owner, const QString& title, const QString& suggestion,
                       const OnChosen& on_chosen);

// What the window says afterwards.
QString saved_text(const QString& path);

}  // namespace replab
