#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include "app/gui/dialogs/export_source.h"
#include "app/gui/dialogs/sheet.h"

namespace replab {

// The clip dialog. Another copy of the program does the recording, so the window stays free.
class Clipper : public replab::Sheet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QList<QString> formats READ formats CONSTANT)
    Q_PROPERTY(QList<QString> sizes READ sizes CONSTANT)
    Q_PROPERTY(int format MEMBER format_ NOTIFY changed)
    Q_PROPERTY(int size MEMBER size_ NOTIFY changed)
    Q_PROPERTY(int speed MEMBER speed_ NOTIFY changed)
    Q_PROPERTY(int layout MEMBER layout_ NOTIFY changed)
    Q_PROPERTY(bool notes MEMBER notes_ NOTIFY changed)
    Q_PROPERTY(QString from MEMBER from_ NOTIFY changed)
    Q_PROPERTY(QString to MEMBER to_ NOTIFY changed)
    Q_PROPERTY(QString command READ command NOTIFY changed)
    Q_PROPERTY(QString length READ length NOTIFY changed)
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed)
    Q_PROPERTY(int percent MEMBER percent_ NOTIFY progressed)

public:
    // How the window looks now.
    struct Look {
        QString tab;
        int speed = 0;
        bool dark = true;
        bool present = false;
        bool notes = true;
        ViewList views{};
        std::vector<Camera> cameras{};
    };

    Clipper();
    ~Clipper() override;

    void open(ExportSource source, const Look& look);

    [[nodiscard]] static QStringList formats();
    [[nodiscard]] static QStringList sizes();
    [[nodiscard]] QString command() const;
    [[nodiscard]] QString length() const;
    [[nodiscard]] QString caveat() const { return source_ ? source_->caveat() : QString{}; }

    Q_INVOKABLE void askWhereToRecord();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void progressed();

private:
    [[nodiscard]] QString file_name() const;
    [[nodiscard]] QStringList words_for(const QStringList& run, const QString& path) const;
    void record(const QString& path);
    void start_recorder(const QString& saved);
    void let_go_of_the_run();
    void finish(int exit_code, QProcess::ExitStatus status);

    std::optional<ExportSource> source_;
    Look look_;
    int format_ = 0;
    int size_ = 1;
    int speed_ = 0;
    int layout_ = 0;  // the whole window, presenter mode, or the stage alone
    bool notes_ = true;
    QString from_;
    QString to_;

    int percent_ = -1;  // -1 unless it is recording
    QString path_;
    std::optional<QTemporaryDir> scratch_;
    QProcess recorder_;
};

}  // namespace replab
