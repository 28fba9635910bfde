#pragma once

#include "app/gui/code/tuning.h"
#include "app/gui/common/row_model.h"
#include "app/gui/dialogs/sheet.h"
#include "sim/unreal/unreal_import.h"

namespace replab {

struct RemarkRow {
    Q_GADGET
    Q_PROPERTY(QString verdict MEMBER verdict)
    Q_PROPERTY(QString remark MEMBER remark)
    Q_PROPERTY(int ink MEMBER ink)
    Q_PROPERTY(bool ignored MEMBER ignored)

public:
    friend bool operator==(const RemarkRow&, const RemarkRow&) = default;

    QString verdict;
    QString remark;
    int ink = 0;
    bool ignored = false;
};

// The dialog for Unreal's own settings, in and out.
class UnrealSettings : public replab::Sheet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QString text MEMBER text_ NOTIFY typed)
    Q_PROPERTY(QString profile MEMBER profile_ NOTIFY typed)
    Q_PROPERTY(QList<QString> profiles MEMBER profiles_ NOTIFY read)
    Q_PROPERTY(replab::RowModel* remarks READ remarks CONSTANT)
    Q_PROPERTY(QString roundTrip READ roundTrip NOTIFY read)
    Q_PROPERTY(QString present READ present NOTIFY read)

public:
    explicit UnrealSettings(Tuning& tuning);

    void open_file(const QString& path);

    RowModel* remarks() { return &remarks_; }
    // Empty while there is nothing to apply.
    [[nodiscard]] QString roundTrip() const;
    // The lines for the network as it is now.
    [[nodiscard]] QString present() const;

    Q_INVOKABLE void open();
    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void pickProfile(int profile);
    Q_INVOKABLE void apply();
    Q_INVOKABLE void copyPresent();

signals:
    void typed();
    void read();
    void applied();

private:
    void refresh();

    Tuning& tuning_;
    QString text_;
    QString profile_;
    QStringList profiles_;
    Import import_;
    Rows<RemarkRow> remarks_;
};

}  // namespace replab
