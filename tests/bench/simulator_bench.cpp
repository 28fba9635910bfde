// The program with no window, timed as a whole process.

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include "tests/bench/measure.h"

namespace replab {
namespace {

constexpr int rounds = 5;

struct Cost {
    double cpu_s = 0;
    double wall_s = 0;
    double megabytes = 0;
};

// Of a program beside replab, by GNU time.
Cost cost_of(const QString& program, const QString& arguments) {
    QProcess process;
    process.setWorkingDirectory(QStringLiteral(REPLAB_SOURCE_DIR "/tests/bench"));
    process.start("time",
                  QStringList{"-f", "%U %S %e %M", QFileInfo{REPLAB_PROGRAM}.path() + u'/' + program} +
                      QProcess::splitCommand(arguments));
    REQUIRE(process.waitForFinished(-1));
    REQUIRE(process.exitCode() == 0);
    const QByteArrayList figures = process.readAllStandardError().trimmed().split('\n').back().split(' ');
    return {figures[0].toDouble() + figures[1].toDouble(), figures[2].toDouble(),
            figures[3].toDouble() * 1.024 / 1000};
}

Cost firefight(int players, int seconds) {
    return cost_of(
        "replab",
        QStringLiteral("run firefight.toml --set players=%1 --duration %2s").arg(players).arg(seconds));
}

}  // namespace

TEST_CASE("baseline") {
    for (const auto& [players, seconds, target] : {std::tuple{32, 120, 6}, {128, 30, 4}}) {
        std::vector<double> ours(rounds);
        std::vector<double> theirs(rounds);
        for (int round = 0; round < rounds; ++round) {
            theirs[round] =
                cost_of("ns3_star", QStringLiteral("%1 %2 30 100 5 900 60").arg(players).arg(seconds)).cpu_s;
            ours[round] = firefight(players, seconds).cpu_s;
        }
        const std::string fight = fmt::format("{} players for {} s", players, seconds);
        report(fight + ": ns-3", median_of(theirs), "s");
        report(fight + ": RepLab", median_of(ours), "s");
        const double speed_up = median_of(theirs) / median_of(ours);
        report(fight + ": speed against ns-3", speed_up,
               fmt::format("×      at least {}{}", target, speed_up >= target ? "" : "  MISSED"));
        CHECK(speed_up >= target);
    }
}

TEST_CASE("code") {
    std::vector<double> times(rounds);
    for (double& time : times) time = cost_of("replab", "run tickers.toml").cpu_s;
    report_at_most(3, "60 s of 200 actors with a ten-line Tick, and 8 players", median_of(times), "s");

    const QTemporaryDir folder;
    QFile sample{QStringLiteral(REPLAB_SOURCE_DIR "/tests/bench/tickers.toml")};
    QFile header{folder.filePath("Many.h")};
    REQUIRE((sample.open(QIODevice::ReadOnly) && header.open(QIODevice::WriteOnly)));
    const QString one = QString{sample.readAll()}.section("'''", 1, 1);
    for (int copy = 0; copy * one.count(u'\n') < 100'000; ++copy)
        header.write(QString{one}.replace("ATicker", QStringLiteral("ATicker%1").arg(copy)).toUtf8());
    header.close();
    for (double& time : times) time = cost_of("replab", "read " + header.fileName()).cpu_s;
    report_at_most(2, "Reading 100,000 lines", median_of(times), "s");
}

TEST_CASE("dormant") {
    for (const char* const dormancy : {"initial", "dormant"}) {
        std::vector<double> ratios(2 * rounds - 1);
        for (double& ratio : ratios) {
            const QString with_pickups =
                QStringLiteral("run pickups.toml --set actor.Pickup.dormancy=%1 --set actor.Pickup.count=%2")
                    .arg(dormancy);
            ratio = cost_of("replab", with_pickups.arg(1000)).cpu_s /
                    cost_of("replab", with_pickups.arg(0)).cpu_s;
        }
        report_at_most(1.2, fmt::format("40 players with 1,000 pickups ({}), against none", dormancy),
                       median_of(ratios), "×");
    }
}

TEST_CASE("scaling") {
    std::vector<double> longer(rounds);
    std::vector<double> larger(rounds);
    std::vector<double> heavier(rounds);
    for (int round = 0; round < rounds; ++round) {
        const Cost usual = firefight(32, 120);
        const Cost tenfold = firefight(32, 1200);
        longer[round] = tenfold.cpu_s / usual.cpu_s;
        heavier[round] = tenfold.megabytes / usual.megabytes;
        larger[round] = firefight(128, 120).cpu_s / usual.cpu_s;
    }
    report_at_most(11, "Ten times the duration: time", median_of(longer), "×");
    report_at_most(1.1, "Ten times the duration: memory", median_of(heavier), "×");
    report_at_most(24, "Four times the players: time", median_of(larger), "×");
}

TEST_CASE("sweep") {
    const QTemporaryDir folder;
    const Cost sweep =
        cost_of("replab", "sweep reliable-overflow --vary players=1..16 --seeds 10 --metric kicks -o " +
                              folder.filePath("kicks.png"));
    report_at_most(60, "A sweep of reliable-overflow, 16 player counts by 10 seeds", sweep.wall_s, "s");
}

}  // namespace replab
