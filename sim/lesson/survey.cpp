#include "sim/lesson/survey.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "sim/lesson/document.h"
#include "sim/lesson/lesson.h"

namespace replab {

namespace {

// COND_SimulatedOnly is simulated_only.
std::string condition_word(const std::string& unreal_name) {
    std::string word;
    for (const char letter : unreal_name.substr(unreal_name.find('_') + 1))
        word += (letter < 'a' && !word.empty() ? "_" : "") + lowercase({&letter, 1});
    return word;
}

std::string type_text(const code::TypeName& type) {
    std::string arguments;
    for (const code::TypeName& each : type.arguments) add_to_list(arguments, type_text(each));
    return type.name + (arguments.empty() ? "" : "<" + arguments + ">") + std::string(type.pointers, '*');
}

Survey::Class class_survey(const code::Program& program, const code::Record& record) {
    Survey::Class found{record.name, program.sources[record.syntax->span.file].name,
                        record.is_a("AActor") || record.is_a("UActorComponent")};
    for (int at = 0; at < size_of(record.fields); ++at) {
        const code::Variable& field = record.fields[at];
        const auto lifetime = record.lifetimes.find(at);
        if (field.owner != &record || !field.is_replicated) continue;
        found.properties.push_back(
            {field.name, type_text(field.syntax->type), field.on_rep,
             lifetime == record.lifetimes.end() ? "none" : condition_word(lifetime->second.condition)});
    }
    for (const code::FunctionSyntax& declared : record.syntax->functions) {
        for (auto [at, end] = record.methods.equal_range(declared.name); at != end; ++at) {
            const code::Function& function = *at->second;
            if (function.declaration != &declared || function.remote == code::Remote::no) continue;
            found.rpcs.push_back(
                {function.name,
                 std::string{name_of(static_cast<RpcKind>(static_cast<int>(function.remote) - 1))},
                 function.is_reliable});
        }
    }
    return found;
}

// The files that declare or define each name.
std::multimap<std::string, int, std::less<>> files_by_name(const code::Program& program) {
    std::multimap<std::string, int, std::less<>> files;
    for (const code::ClassSyntax& each : program.syntax.classes) files.emplace(each.name, each.span.file);
    for (const code::EnumSyntax& each : program.syntax.enums) files.emplace(each.name, each.span.file);
    for (const code::DelegateSyntax& each : program.syntax.delegates)
        files.emplace(each.name, each.span.file);
    for (const code::FunctionSyntax& each : program.syntax.functions)
        files.emplace(each.scope.empty() ? each.name : each.scope, each.span.file);
    for (const code::VariableSyntax& each : program.syntax.globals)
        files.emplace(each.scope.empty() ? each.name : each.scope, each.span.file);
    for (int file = code::engine_files; file < code::engine_files + program.own_files; ++file) {
        const code::Tokens tokens = code::tokens_of(program.sources[file].text, file);
        for (std::size_t at = 2; at < tokens.size() && !program.sources[file].name.ends_with(".cpp"); ++at) {
            if (tokens[at - 2].is("#") && tokens[at - 1].is("define")) files.emplace(tokens[at].text, file);
        }
    }
    return files;
}

}  // namespace

Survey survey_of(const code::Program& program) {
    Survey survey;
    for (const code::Record& record : program.records) {
        if (!record.is_engines && !record.syntax->is_struct &&
            (record.is_object || record.syntax->annotation.is_present))
            survey.classes.push_back(class_survey(program, record));
    }
    for (const code::Note& note : program.notes) {
        survey.notes.push_back(program.sources.locate(note));
        if (note.kind == code::Note::Kind::error) survey.notes.back().message.insert(0, "error: ");
    }
    return survey;
}

// A class's files go in together or not at all, since half of one would not make sense.
std::vector<code::Source> sources_for(const code::Program& program, const code::Record& record) {
    const auto by_name = files_by_name(program);
    std::vector<int> files;
    std::size_t room = max_lesson_bytes * 8 / 10;
    std::set<std::string_view> met;
    const auto add = [&](std::string_view name, bool is_needed) {
        if (!met.insert(name).second) return;
        std::set<int> more;
        for (auto [at, end] = by_name.equal_range(name); at != end; ++at) more.insert(at->second);
        std::erase_if(more, [&](int file) { return std::ranges::count(files, file) > 0; });
        std::size_t bytes = 0;
        for (const int file : more) bytes += program.sources[file].text.size();
        if (bytes > room && !is_needed) return;
        room -= std::min(room, bytes);
        files.insert(files.end(), more.begin(), more.end());
    };
    for (const code::Record* const ancestor : record.lineage) add(ancestor->name, true);
    for (std::size_t next = 0; next < files.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        for (const code::Token& token : code::tokens_of(program.sources[files[next]].text, 0)) {
            if (token.is_word()) add(token.text, false);
        }
    }
    std::ranges::sort(files);
    std::vector<code::Source> sources(files.size());
    std::ranges::transform(files, sources.begin(), [&](int file) { return program.sources[file]; });
    std::ranges::stable_partition(sources,
                                  [](const code::Source& source) { return !source.name.ends_with(".cpp"); });
    return sources;
}

std::string lesson_round(const code::Record& record, const std::string& code) {
    const bool has_a_role = std::ranges::any_of(
        code::roles, [&](const code::Role& role) { return record.is_a(role.engine_class); });
    std::string name = record.name.substr(1, 60);
    const std::vector<ActorDecl> taken = builtin::actors();
    if (name.empty() || name[0] <= '9' || std::ranges::count(taken, name, &ActorDecl::name) > 0)
        name.insert(0, "My");
    std::string text = fmt::format(
        "format = {}\ntitle = {}\nsummary = {}\nduration = \"20s\"\ncamera = [{}]\nspan = \"14m\"\ngauges = "
        "[]\n{}\n\n"
        "[settings]\nplayers = 2\nnet.latency = \"100ms\"\nweapon.fire_rate = 0\narena.size = "
        "\"16m\"\n\n[classes]\n",
        lesson_format, toml_string(record.name),
        toml_string("This is your code, on a server and two clients. Save it as a lesson, and add a rule "
                    "that calls it."),
        has_a_role ? "\"player\"" : toml_string("actor." + name), code);
    for (const code::Role& role : code::roles)
        text += fmt::format("{} = {}\n", role.key,
                            toml_string(record.is_a(role.engine_class) ? record.name : role.engine_class));
    if (!has_a_role)
        text += fmt::format("\n[[actor]]\nname = {}\nclass = {}\nposition = [0, 0]\nplaced = true\n",
                            toml_string(name), toml_string(record.name));
    return text + fmt::format(
                      "\n# [[rule]]\n# at = \"2s\"\n# by = \"server\"\n# do = [{{ run = "
                      "\"{}->YourFunction();\" }}]\n",
                      has_a_role ? "Pawn" : name);
}

}  // namespace replab
