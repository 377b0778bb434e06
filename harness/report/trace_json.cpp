#include "report/trace_json.h"

#include "report/json_report.h"

namespace judge {

std::string trace_json(const Trace& trace) {
    Json frames = Json::array();
    for (const Frame& frame : trace.frames) {
        Json& item = frames.emplace_back();
        item["event"] = name_of(frame.event);
        item["line"] = frame.line;
        item[trace.stage.choices_name] = frame.scene.choices;
        item["caption"] = frame.scene.caption;
        item["call"] = trace.calls[frame.call].text;
    }
    Json document = {{"problem", trace.solution.problem->slug},
                     {"variant", trace.solution.label()},
                     {"file", trace.solution.file.string()},
                     {"input", trace.input},
                     {"verdict", name_of(Verdict::accepted)},
                     {"source", trace.source},
                     {"answer", trace.answer},
                     {"calls", trace.totals.calls},
                     {"tested", trace.totals.tested},
                     {"dead_ends", trace.totals.dead_ends},
                     {"solutions", trace.totals.solutions},
                     {"truncated", trace.truncated},
                     {"takeaways", trace.takeaways}};
    document["frames"] = std::move(frames);
    return json_document(std::move(document));
}

}  // namespace judge
