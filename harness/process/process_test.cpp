#include "process/process.h"

#include <gtest/gtest.h>

#include <csignal>

#include "model/error.h"

namespace judge {
namespace {

Command shell(const std::string& script) {
    return {{"sh", "-c", script}};
}

TEST(Process, ALineLargerThanAPipeGoesThereAndBack) {
    const std::string line(megabyte, 'x');
    Process process(shell("cat <&3 >&4"));
    process.send(line + "\n");
    ASSERT_EQ(process.await({}), Event::line);
    EXPECT_EQ(process.take_line(), line);
}

TEST(Process, PrintsAndTheCauseOfDeathAreKept) {
    Process process(shell("cat; printf out; printf err >&2; kill -SEGV $$"));
    ASSERT_EQ(process.await({}), Event::exited);
    const Prints prints = process.take_prints();
    EXPECT_EQ(prints.out.head, "out");
    EXPECT_EQ(prints.err.head, "err");
    EXPECT_EQ(process.exit().describe(), "signal SIGSEGV (Segmentation fault)");
}

TEST(Process, EachLimitHasItsEvent) {
    const Seconds brief(0.05);
    EXPECT_EQ(Process(shell("(while :; do :; done) & wait")).await({.cpu = brief}),
              Event::cpu_limit);
    EXPECT_EQ(Process(shell("sleep 60")).await({.wall = brief}), Event::wall_limit);
    EXPECT_EQ(Process(shell("tail /dev/zero")).await({.memory_kb = 20'000}), Event::memory_limit);
    EXPECT_EQ(Process(shell("yes")).await({}), Event::print_limit);
    EXPECT_EQ(Process(shell("cat /dev/zero >&4")).await({.line_bytes = 1000}), Event::line_limit);
}

TEST(Process, ADescendantThatLeftTheSessionDiesToo) {
    pid_t escaped = 0;
    {
        Process process(shell("(setsid sh -c 'echo $$ >&4; exec sleep 60' &); sleep 60"));
        ASSERT_EQ(process.await({}), Event::line);
        escaped = std::stoi(process.take_line());
        ASSERT_EQ(kill(escaped, 0), 0);
    }
    EXPECT_NE(kill(escaped, 0), 0);
}

TEST(Process, InheritsFiveDescriptorsAndNoMore) {
    const Descriptor leaky(dup(STDOUT_FILENO));
    EXPECT_EQ(run_to_end(shell("ls /proc/$$/fd; true"), Seconds(60)).output, "0\n1\n2\n3\n4\n");
}

TEST(Process, AProgramThatCannotStartIsAnError) {
    EXPECT_THROW(Process({{"no-such-program"}}), Error);
    EXPECT_THROW(Process({{"/dev/null"}}), Error);
}

TEST(Capture, KeepsTheStartAndTheEndOfAFlood) {
    Capture capture;
    capture.append("first" + std::string(megabyte, '.'));
    capture.append("last");
    EXPECT_EQ(capture.head.size(), kept_print_bytes);
    EXPECT_TRUE(capture.head.starts_with("first"));
    EXPECT_TRUE(capture.tail.ends_with("last"));
    EXPECT_LE(capture.tail.size(), 2 * kept_print_bytes);
}

}  // namespace
}  // namespace judge
