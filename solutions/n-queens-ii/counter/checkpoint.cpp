#include "checkpoint.h"

#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace nqueens {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int checkpoint_format = 1;

/// Raise this when a job comes to mean something else, as by a change to the weights in symmetry.h.
/// A change to the jobs' rows or order alters the layout by itself.
constexpr int job_meaning = 1;

constexpr std::uintmax_t max_file_size = 16 << 20;

std::string layout_of(const Plan& plan) {
    XXH64_hash_t hash = job_meaning;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const Job job = plan.job(index);
        hash = XXH64(&job.even_rows, sizeof job.even_rows, hash);
        hash = XXH64(job.odd_rows.data(), job.odd_rows.size_bytes(), hash);
    }
    return fmt::format("{:016x}", hash);
}

std::string checksum_of(json document) {
    document.erase("checksum");
    const std::string text = document.dump();
    return fmt::format("{:016x}", XXH64(text.data(), text.size(), 0));
}

/// A checkpoint's JSON, if the format is ours and the checksum holds. Throws with the reason if
/// not.
json read_intact(const fs::path& path) {
    if (!fs::is_regular_file(path) || fs::file_size(path) > max_file_size) {
        throw std::runtime_error("it is not a checkpoint file");
    }
    std::ifstream file(path);
    if (!file) {
        throw std::system_error(errno, std::generic_category());
    }
    // Dropping what is nested deeper than a checkpoint keeps foreign JSON from filling the stack.
    const auto is_shallow = [](int depth, json::parse_event_t, json&) { return depth <= 2; };
    json document = json::parse(file, is_shallow);
    if (const int format = document.at("format"); format != checkpoint_format) {
        throw std::runtime_error(fmt::format("it has format {}, and this version reads format {}",
                                             format, checkpoint_format));
    }
    if (document.at("checksum") != checksum_of(document)) {
        throw std::runtime_error("it is damaged (its checksum is wrong)");
    }
    return document;
}

Progress read_progress(const json& document, const Plan& plan, const std::string& layout) {
    const int n = document.at("n");
    const Shard shard{document.at("shard"), document.at("shards")};
    if (n != plan.board().n() || shard != plan.shard()) {
        throw std::runtime_error(
            fmt::format("it belongs to N = {}, shard {}/{}", n, shard.number, shard.count));
    }
    if (document.at("layout") != layout || document.at("jobs") != plan.size()) {
        throw std::runtime_error("it comes from a version with another job layout");
    }
    Progress progress{document.at("started"), document.at("unfinished"), document.at("count")};
    if (progress.started > plan.size() ||
        progress.unfinished.lower_bound(progress.started) != progress.unfinished.end()) {
        throw std::runtime_error("it is damaged (it names jobs that do not exist)");
    }
    return progress;
}

/// Returns once the text is on the disk.
void write_durably(const fs::path& path, const std::string& text) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "w"),
                                                               std::fclose);
    if (!file || std::fputs(text.c_str(), file.get()) == EOF || std::fflush(file.get()) != 0 ||
        fsync(fileno(file.get())) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

}  // namespace

Checkpoint::Checkpoint(fs::path path, const Plan& plan)
    : path_(std::move(path)), plan_(plan), layout_(layout_of(plan)) {}

Progress Checkpoint::load() const {
    const auto refusal = [this](std::string_view reason) {
        return std::runtime_error(
            fmt::format("cannot resume from {}: {}. It was left as it is; name another file to "
                        "start afresh",
                        path_.string(), reason));
    };
    try {
        return fs::exists(path_) ? read_progress(read_intact(path_), plan_, layout_) : Progress{};
    } catch (const json::exception&) {
        throw refusal("it is damaged, or not a checkpoint file");
    } catch (const std::runtime_error& error) {
        throw refusal(error.what());
    }
}

void Checkpoint::save(const Progress& progress) const {
    json document = {{"format", checkpoint_format},
                     {"n", plan_.board().n()},
                     {"shard", plan_.shard().number},
                     {"shards", plan_.shard().count},
                     {"layout", layout_},
                     {"jobs", plan_.size()},
                     {"started", progress.started},
                     {"unfinished", progress.unfinished},
                     {"count", progress.count}};
    document["checksum"] = checksum_of(document);

    fs::path draft;
    try {
        const fs::path target = fs::weakly_canonical(path_);  // A link stays a link.
        draft = fmt::format("{}.{}.tmp", target.string(), getpid());
        write_durably(draft, document.dump() + '\n');
        fs::rename(draft, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw std::runtime_error(
            fmt::format("cannot save the checkpoint {}: {}. Its folder must exist and have room",
                        path_.string(), error.code().message()));
    }
}

}  // namespace nqueens
