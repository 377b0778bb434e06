#include "report/trace_screen.h"

#include <algorithm>

#include "model/text.h"

namespace judge {
namespace {

constexpr std::size_t panel_width = 80;
constexpr std::size_t least_source_width = 60;
constexpr std::size_t comfortable_source_lines = 5;

void append(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

Lines at_least(std::size_t count, Lines lines) {
    lines.resize(std::max(count, lines.size()));
    return lines;
}

std::size_t most_state_rows(const Trace& trace) {
    std::size_t most = 0;
    for (const Frame& frame : trace.frames) {
        most = std::max(most, frame.scene.state.size());
    }
    return most;
}

/// The parts of a screen, from the top. Each keeps its height from step to step, so that
/// nothing jumps.
std::vector<Lines> step_parts(const Trace& trace, std::size_t step, const Terminal& terminal) {
    const Frame& frame = trace.frames[step];
    const Lines title = {terminal.paint(Style::bold, trace_heading(trace)) + "   " +
                             step_heading(trace, step, terminal),
                         totals_line(trace, frame)};
    Lines story = at_least(2, wrapped_lines(frame.scene.caption, terminal));
    story.push_back(progress_line(trace, frame, terminal));
    if (step + 1 == trace.frames.size()) {
        return {title, story, takeaway_lines(trace, terminal), board_lines(trace, frame, terminal)};
    }
    Lines picture = board_lines(trace, frame, terminal);
    append(picture, at_least(most_state_rows(trace), state_lines(trace, frame, terminal)));
    return {title, story, picture};
}

}  // namespace

Lines step_screen(const Trace& trace, std::size_t step, std::string_view footer, ScreenSize size,
                  bool colour) {
    const bool is_wide = size.columns >= panel_width + least_source_width;
    const Terminal panel{colour, is_wide ? panel_width : std::max<std::size_t>(size.columns, 20)};
    const auto height = size.rows - 1;
    auto parts = step_parts(trace, step, panel);

    // What is only a comfort goes in while that leaves room for the source.
    std::size_t needed = is_wide ? 0 : comfortable_source_lines;
    for (const Lines& part : parts) {
        needed += part.size();
    }
    if (++needed <= height) {
        parts.push_back({legend_line(trace, panel)});
    }
    const bool is_airy = needed + parts.size() <= height;
    Lines lines;
    for (const Lines& part : parts) {
        append(lines, part);
        lines.resize(lines.size() + (is_airy ? 1 : 0));
    }

    const Frame& frame = trace.frames[step];
    if (is_wide) {
        const Terminal side{colour, size.columns - panel_width - 1};
        const Lines source = source_lines(trace, frame, height, side);
        lines = at_least(source.size(), lines);
        for (std::size_t i = 0; i < source.size(); ++i) {
            lines[i].append(panel_width + 1 - std::min(visible_width(lines[i]), panel_width), ' ');
            lines[i] += source[i];
        }
    } else if (height > 0) {
        lines.resize(std::min(lines.size(), height - 1));
        append(lines, source_lines(trace, frame, height - lines.size(), panel));
    }
    lines.resize(height);
    lines.push_back(panel.paint(Style::faint, footer));
    return lines;
}

}  // namespace judge
