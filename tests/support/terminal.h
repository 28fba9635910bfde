#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include "app/files/write_file.h"
#include "tests/support/catch.h"

namespace replab {

struct Outcome {
    int exit_code = 0;
    std::string out;
    std::string error;

    [[nodiscard]] QJsonObject json() const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
    }
};

// The program itself, run with no display in a folder of its own.
struct Terminal {
    Outcome replab(const QString& arguments) const { return replab(QProcess::splitCommand(arguments)); }

    // A whole line, with a shell's single quotes.
    Outcome type(QString command) const {
        return replab(QProcess::splitCommand(command.replace(u'\'', u'"')).mid(1));
    }

    Outcome replab(const QStringList& arguments) const { return run(REPLAB_PROGRAM, arguments); }

    // A line for sh, in which "$0" is the program.
    Outcome shell(const QString& line) const { return run("sh", {"-c", line, REPLAB_PROGRAM}); }

    [[nodiscard]] QStringList files() const {
        return QDir{folder.path()}.entryList(QDir::AllEntries | QDir::System | QDir::Hidden |
                                             QDir::NoDotAndDotDot);
    }

    Outcome run(const QString& name, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder.path());
        program.start(name, arguments);
        REQUIRE(program.waitForFinished(300'000));
        REQUIRE(program.exitStatus() == QProcess::NormalExit);
        return {program.exitCode(), program.readAllStandardOutput().toStdString(),
                program.readAllStandardError().toStdString()};
    }
    void write(const QString& name, const QByteArray& content) const {
        write_file(folder.filePath(name), content);
    }
    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file{folder.filePath(name)};
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
    }

    QTemporaryDir folder;
};

}  // namespace replab
