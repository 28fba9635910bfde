#include <QCryptographicHash>

#include "app/files/lesson_library.h"
#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"
#include "sim/share/share_code.h"
#include "sim/share/vocabulary.h"
#include "tests/support/dice.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"

namespace replab {
namespace {

std::vector<Lesson> lessons_and_tickets() {
    std::vector<Lesson> all = *bundled_lessons();
    std::ranges::copy(*bundled_tickets(), std::back_inserter(all));
    return all;
}

// Any choice, or a whole number of two figures in the setting's usual unit.
double round_value_for(const Field& field, Dice& dice) {
    const std::map<Unit, std::string> units{
        {Unit::time, "ms"}, {Unit::fraction, "%"}, {Unit::bandwidth, "kB/s"}, {Unit::distance, "m"}};
    if (field.unit <= Unit::choice) return dice.below(std::max(2, size_of(field.choices)));
    for (int tries = 0; tries < 1000; ++tries) {
        const std::string figures = std::to_string(dice.below(100)) + std::string(dice.below(3), '0');
        if (const auto value =
                parse_quantity(field, figures + (units.contains(field.unit) ? units.at(field.unit) : "")))
            return *value;
    }
    return field.min;
}

Shared read_back(const std::string& code, const Lesson& lesson) {
    Result<Shared> shared = read_share_code(code, [&](const std::string& id) -> Result<Lesson> {
        CHECK(id == lesson.id);
        return lesson;
    });
    REQUIRE(text_of(shared.errors()) == std::string{});
    return *shared;
}

TEST_CASE("any bundled step with a seed and any three round settings has a code of at most 20 characters") {
    Dice dice{1};
    for (const Lesson& whole : lessons_and_tickets()) {
        for (int step = -1; step < size_of(whole.steps); ++step) {
            Overrides overrides{.step = step < 0 ? std::nullopt : std::optional{step}};
            const Lesson lesson = *at_step(whole, overrides.step);
            const std::vector<Setting> settings = settings_of(lesson.scenario);
            for (int round = 0; round < 5; ++round) {
                overrides.seed = dice.below(1000);
                overrides.settings.clear();
                for (int count = 0; count < 3; ++count) {
                    const Setting& setting = dice.one_of(settings);
                    overrides.settings.push_back({setting.path, round_value_for(*setting.field, dice)});
                }
                const std::string code = *share_code(lesson, overrides);
                CAPTURE(lesson.id, step, code, overrides.settings[0].path, overrides.settings[1].path,
                        overrides.settings[2].path);
                CHECK(code.size() <= 20);
                const Overrides back = read_back(code, lesson).overrides;
                CHECK((back.step == overrides.step && back.seed == overrides.seed &&
                       back.settings == overrides.settings));
            }
        }
    }
}

TEST_CASE("every setting of every bundled lesson is in the vocabulary, so none has to be spelled out") {
    for (const Lesson& whole : lessons_and_tickets()) {
        for (int step = -1; step < size_of(whole.steps) && (step < 0 || !whole.named_edits.empty()); ++step) {
            const Lesson lesson = *at_step(whole, step < 0 ? std::nullopt : std::optional{step});
            std::vector<Setting> settings = settings_of(lesson.scenario);
            std::ranges::copy(settings_of_client(0), std::back_inserter(settings));
            std::string spelled;
            for (const Setting& setting : settings) {
                if (share_code(lesson, {.settings = {{setting.path, 1}}})->size() > 14)
                    add_to_list(spelled, setting.path);
            }
            CAPTURE(lesson.id);
            CHECK(spelled == std::string{});
        }
    }
}

TEST_CASE("a code holds any value that can be typed, and the largest seed") {
    const Lesson lesson = *load_lesson("reliable-overflow");
    const auto overrides_of = [&](const Settings& typed) {
        Overrides overrides{.step = 6, .seed = 2'000'000'000};
        for (const std::string& text : typed)
            overrides.settings.push_back(assignment_of(lesson.scenario, text));
        return overrides;
    };
    CHECK(share_code(lesson, overrides_of({"players=128", "net.latency=137ms", "net.loss=2.5%"}))->size() <=
          20);
    Overrides odd =
        overrides_of({"net.latency=123.456ms", "client.128.net.up.loss=0.125%", "movement.tolerance=1.73cm",
                      "engine.net_speed=1234567B/s", "net.jitter=1us", "weapon.rewind=0"});
    odd.duration = 90min;
    const Overrides back = read_back(*share_code(lesson, odd), lesson).overrides;
    CHECK((back.seed == odd.seed && back.duration == odd.duration));
    REQUIRE(back.settings.size() == odd.settings.size());
    for (int at = 0; at < size_of(odd.settings); ++at) {
        CHECK(back.settings[at].path == odd.settings[at].path);
        CHECK(back.settings[at].value == Approx(odd.settings[at].value).epsilon(1e-14));
    }
}

TEST_CASE("a wrong, missing, extra or swapped letter in a code is always caught") {
    const Lesson lesson = *load_lesson("sandbox");
    const std::string alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    Dice dice{2};
    for (int round = 0; round < 12; ++round) {
        std::string code = *share_code(
            lesson, {.settings = std::vector(round % 4, Assignment{"players", 1.0 + dice.below(99)}),
                     .seed = dice.below(1 << (2 * round))});
        std::erase(code, '-');
        REQUIRE(is_share_code(code));
        int accepted = 0;
        const auto type = [&](const std::string& typed) {
            accepted += typed != code && is_share_code(typed) ? 1 : 0;
        };
        for (std::size_t at = 0; at < code.size(); ++at) {
            type(std::string{code}.erase(at, 1));
            if (at > 0) type(std::string{code}.replace(at - 1, 2, {code[at], code[at - 1]}));
            for (const char letter : alphabet) {
                type(std::string{code}.replace(at, 1, 1, letter));
                type(std::string{code}.insert(at, 1, letter));
            }
        }
        CHECK(accepted == 0);
    }
}

TEST_CASE_METHOD(Terminal, "each code that was ever handed out still means the same") {
    const QStringList lines = qt_text(project_file("tests/data/share/codes.txt")).trimmed().split(u'\n');
    REQUIRE(lines.size() > 5);
    for (const QString& line : lines) {
        CAPTURE(line.toStdString());
        CHECK(replab("share " + line.section(u' ', 1)).out == line.section(u' ', 0, 0).toStdString() + "\n");
        CHECK(replab("share " + line.section(u' ', 0, 0)).exit_code == 0);
    }
}

TEST_CASE("the vocabulary has only been added to") {
    const QStringList lines = qt_text(project_file("tests/data/share/vocabulary.txt")).trimmed().split(u'\n');
    REQUIRE(lines.size() > 50);
    const std::map<QString, share::Names> lists{{"lessons", share::lesson_ids()},
                                                {"usual", share::usual_paths()},
                                                {"common", share::common_paths()},
                                                {"client", share::client_paths()}};
    for (const QString& line : lines) {
        const QStringList words = line.split(u' ');  // the list, how long it was, and the MD5 of those names
        const share::Names names = lists.contains(words[0])  ? lists.at(words[0])
                                   : words[0].endsWith(u'.') ? share::keys_of(words[0].toStdString())
                                                             : share::declarations_of(words[0].toStdString());
        const QByteArray known = texts_of(names).mid(0, words[1].toInt()).join(u' ').toUtf8();
        CAPTURE(line.toStdString());
        CHECK(QCryptographicHash::hash(known, QCryptographicHash::Md5).toHex() == words[2].toLatin1());
    }
}

TEST_CASE_METHOD(Terminal, "commands take a code in place of a lesson, however it is typed") {
    const QString flags =
        "reliable-overflow --step 2 --seed 7 --set players=5 --set net.loss=8% --duration 2s";
    const QString code = qt_text(replab("share " + flags).out).trimmed();
    const QJsonObject expected = replab("run --json " + flags).json();
    for (const QString& typed :
         {code, code.toLower(), QString{code}.remove(u'-').replace(u'0', u'o').replace(u'1', u'l')})
        CHECK((replab("run --json " + typed).json() == expected));
    CHECK(replab("run --json --seed 9 " + code).json()["seed"].toInt() == 9);
    replab("chart -o a.csv " + flags);
    replab("chart -o b.csv " + code);
    CHECK((!read("a.csv").isEmpty() && read("a.csv") == read("b.csv")));
    CHECK(replab("check " + code).out == replab("check " + flags).out);

    const QString mistyped = QString{code}.replace(1, 1, code[1] == u'X' ? u'Y' : u'X');
    CHECK(replab("run " + mistyped).exit_code == 2);
    CHECK_THAT(replab("run " + mistyped.toLower()).error, says("typing mistake"));
    CHECK_THAT(replab("run ticket-1").error, says("did you mean"));
    write("mine.toml", "format = 1\ntitle = 'Mine'");
    CHECK_THAT(replab("share mine.toml").error, says("only a bundled lesson"));
}

TEST_CASE("a code can stand for a step's solution, in code too") {
    const Lesson solved = *with_solution(*load_lesson("who-runs-this"), 1);
    const Result<Opened> opened = open_document(qt_text(*share_code(solved, {.step = 1}, true)));
    CHECK(code_texts(opened->lesson) == code_texts(solved));
    CHECK(code_texts(opened->lesson) != code_texts(*as_step_opens(solved, 1)));
}

}  // namespace
}  // namespace replab
