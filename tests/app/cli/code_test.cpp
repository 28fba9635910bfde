#include <QJsonArray>

#include "tests/support/catch.h"
#include "tests/support/coded.h"
#include "tests/support/program_writer.h"
#include "tests/support/terminal.h"

namespace replab {

namespace {

const QByteArray chest_header = R"(UCLASS() class AChest : public AActor {
    GENERATED_BODY()
public:
    AChest();
    virtual void BeginPlay() override;
    UPROPERTY(ReplicatedUsing = OnRep_Gold) int32 Gold;
    UFUNCTION() void OnRep_Gold();
    UFUNCTION(NetMulticast, Unreliable) void Shine();
};
)";
const QByteArray chest_source = R"(#include "Chest.h"
AChest::AChest() { bReplicates = true; }
void AChest::BeginPlay() { if (HasAuthority()) Gold = 9; }
void AChest::OnRep_Gold() { UE_LOG(LogTemp, Log, TEXT("gold %d"), Gold); }
void AChest::Shine_Implementation() {}
)";

TEST_CASE("Generated programs print the same under the interpreter and the compiler") {
    constexpr int programs = 60;
    std::string code;
    std::string calls;
    for (int seed = 1; seed <= programs; ++seed) {
        code += ProgramWriter{static_cast<Seed>(seed), "P" + std::to_string(seed) + "x"}.program();
        calls += "P" + std::to_string(seed) + "xMain(); ";
    }
    const Terminal terminal;
    terminal.write("main.cpp", QByteArray::fromStdString(R"(#include <cstdio>
        using int8 = signed char; using int16 = short; using int32 = int; using int64 = long long;
        using uint8 = unsigned char; using uint16 = unsigned short; using uint32 = unsigned; using uint64 = unsigned long long;
        #define TEXT(text) text
        #define UE_LOG(category, level, format, ...) std::printf(format "|", __VA_ARGS__)
        )" + code + "int main() { " + calls + "}"));
    const Outcome compiled = terminal.run(
        REPLAB_COMPILER, {"-std=c++20", "-w", "-fwrapv", "-ffp-contract=off", "main.cpp", "-o", "main"});
    REQUIRE(compiled.error.empty());
    const Coded interpreted{code, rule_at("0s", calls)};
    CHECK(interpreted.world.scenario().program->diagnostics(code::Note::Kind::not_run).empty());
    const std::string ours = interpreted.prints(0) + "|";
    const std::string theirs = terminal.run(terminal.folder.filePath("main"), {}).out;
    CHECK(split_at(ours, '|').size() > std::size_t{5} * programs);
    CHECK(split_at(ours, '|') == split_at(theirs, '|'));
}

TEST_CASE("replab read lists what replicates, and writes a lesson that runs") {
    const Terminal terminal;
    terminal.write("Chest.h", chest_header);
    terminal.write("Chest.cpp", chest_source);
    const QJsonObject chest = terminal.replab("read . --json").json()["classes"].toArray()[0].toObject();
    CHECK(chest["properties"].toArray()[0].toObject() ==
          QJsonObject{{"name", "Gold"}, {"type", "int32"}, {"notify", "OnRep_Gold"}, {"condition", "none"}});
    CHECK(chest["rpcs"].toArray()[0].toObject() ==
          QJsonObject{{"name", "Shine"}, {"kind", "NetMulticast"}, {"reliable", false}});

    QDir{terminal.folder.path()}.mkdir("elsewhere");
    for (const QString lesson : {"chest.toml", "elsewhere/chest.toml"}) {
        REQUIRE(terminal.replab("read Chest.h Chest.cpp --class AChest -o " + lesson).exit_code == 0);
        const QJsonObject run = terminal.replab("run --json " + lesson).json();
        CHECK(run["prints"].toArray()[0].toObject()["text"] == "gold 9");
        CHECK(run["metrics"].toObject()["client.2.property.Gold.value"] == 9);
    }
    CHECK(terminal.replab("read . --class AChets -o x.toml").error.find("did you mean 'AChest'") !=
          std::string::npos);
    terminal.write("Chest.cpp", chest_source + "void AChest::");
    CHECK(terminal.replab("run chest.toml").error.starts_with("Chest.cpp:6:"));
}

}  // namespace

}  // namespace replab
