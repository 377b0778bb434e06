#include "checkpoint.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <iterator>
#include <stdexcept>

#include "known_counts.h"
#include "threads.h"

namespace nqueens {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

class CheckpointFile : public testing::Test {
protected:
    CheckpointFile() { fs::create_directory(folder); }
    ~CheckpointFile() override { fs::remove_all(folder); }

    void write(const std::string& text) const { std::ofstream(path) << text; }

    std::string read() const {
        std::ifstream file(path);
        return {std::istreambuf_iterator(file), {}};
    }

    void expect_refusal(const Plan& other, const std::string& reason) const {
        const std::string before = read();
        EXPECT_THAT([&] { Checkpoint(path, other).load(); },
                    ThrowsMessage<std::runtime_error>(HasSubstr(reason)));
        EXPECT_EQ(read(), before);
    }

    fs::path folder = fs::path(testing::TempDir()) / ("checkpoint-" + std::to_string(getpid()));
    fs::path path = folder / "count.json";
    Plan plan{Board(12)};
    Checkpoint checkpoint{path, plan};
};

TEST_F(CheckpointFile, StartsAfreshWithoutAFile) {
    EXPECT_EQ(checkpoint.load(), Progress{});
}

TEST_F(CheckpointFile, KeepsEveryBitOfTheProgressAndNoDraft) {
    const Progress progress{9, {2, 8}, UINT64_MAX};
    checkpoint.save(progress);
    EXPECT_EQ(checkpoint.load(), progress);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

// If this fails, users' files would be refused or, worse, misread: see `job_meaning`.
TEST_F(CheckpointFile, ResumesFilesOfFormatOne) {
    const std::vector<std::pair<int, std::string>> files = {
        {12,
         R"({"checksum":"5d1a078639e6ab01","count":4208,"format":1,"jobs":42,)"
         R"("layout":"d2d666b1b6c5d804","n":12,"shard":1,"shards":1,"started":28,"unfinished":[25]})"},
        {15,
         R"({"checksum":"b22cd50c0d7e017a","count":1805354,"format":1,"jobs":255,)"
         R"("layout":"4462a24ee77b7cb2","n":15,"shard":1,"shards":1,"started":170,"unfinished":[167]})"},
    };
    for (const auto& [n, text] : files) {
        write(text);
        const Plan whole{Board(n)};
        Ledger ledger(whole, Checkpoint(path, whole).load());
        work_on_threads(ledger, find_kernel("auto"), 1);
        EXPECT_EQ(ledger.progress().count, known_counts[n]);
    }
}

TEST_F(CheckpointFile, RefusesAnotherCount) {
    checkpoint.save({});
    expect_refusal(Plan(Board(13)), "belongs to N = 12, shard 1/1");
    expect_refusal(Plan(Board(12), {1, 2}), "belongs to N = 12, shard 1/1");
}

TEST_F(CheckpointFile, RefusesAnotherLayout) {
    write(
        R"({"checksum":"d15b6468eae54f9c","count":4208,"format":1,"jobs":42,)"
        R"("layout":"0123456789abcdef","n":12,"shard":1,"shards":1,"started":28,"unfinished":[25]})");
    expect_refusal(plan, "another job layout");
}

TEST_F(CheckpointFile, RefusesAnotherFormat) {
    write(R"({"format": 2})");
    expect_refusal(plan, "has format 2");
}

TEST_F(CheckpointFile, RefusesEveryChangedByteAndEveryTruncation) {
    checkpoint.save({9, {2, 8}, 1234});
    const std::string intact = read();
    for (std::size_t at = 0; at + 1 < intact.size(); ++at) {
        std::string changed = intact;
        changed[at] ^= 1;
        for (const std::string& text : {changed, intact.substr(0, at)}) {
            write(text);
            expect_refusal(plan, "cannot resume from " + path.string());
        }
    }
}

TEST_F(CheckpointFile, RefusesJobsThatDoNotExist) {
    for (const Progress& progress : {Progress{plan.size() + 1, {}, 0}, Progress{3, {3}, 0}}) {
        checkpoint.save(progress);
        expect_refusal(plan, "damaged");
    }
}

TEST_F(CheckpointFile, RefusesForeignFiles) {
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    for (const std::string& text :
         {std::string("my notes"), deep, R"({"format":1,"checksum":"","x":)" + deep + "}"}) {
        write(text);
        expect_refusal(plan, "damaged");
    }
    EXPECT_THROW(Checkpoint(folder, plan).load(), std::runtime_error);
}

TEST_F(CheckpointFile, SavesThroughALink) {
    checkpoint.save({});
    fs::create_symlink(path, folder / "link");
    Checkpoint(folder / "link", plan).save({1, {}, 8});
    EXPECT_EQ(checkpoint.load().count, 8);
}

}  // namespace
}  // namespace nqueens
