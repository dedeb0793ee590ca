// One marker's page. templates/log.js has the types of its data.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/course/marking/marking.h"
#include "tools/course/marking/questions.h"
#include "tools/course/report/page.h"
#include "tools/course/report/staff_page.h"

namespace parlor {
namespace {

class PageWriter {
 public:
  PageWriter(const ClassToMark& all, const MarkingRecord& record, const std::string& marker)
      : all_(all),
        record_(record),
        marker_(marker),
        questions_(readQuestions(all.publisher.folder())) {}

  std::string write(std::vector<SubmissionToMark> submissions) {
    std::ranges::sort(submissions, {},
                      [&](const SubmissionToMark& it) { return idOf(*it.members[0]); });
    for (const SubmissionToMark& submission : submissions) addWork(submission);
    // The marker's sheet is saved whole, so it must keep its rows about others' students too.
    for (const Result& result : all_.results) {
      for (const LoggedMark& row : shown_.contains(&result) ? Log() : result.log) {
        if (isOwn(row)) rows_.push_back(rowData(row, result));
      }
    }
    const auto file = [](const char* name) { return templateFile(name, "marking"); };
    Template page(file("marking.html"));
    // No "<" may stand in a script's text, where it could end the script.
    const std::string json =
        replaceAll(data().dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c");
    std::string script;
    for (const char* name : {"sheet.js", "log.js", "notebook.js", "widgets.js", "comments.js",
                             "questions.js", "marking.js"})
      script += file(name);
    Data fields = record({{"title", printable(rubric().title)},
                          {"marker", marker_},
                          {"ownStyle", file("marking.css")},
                          {"data", json},
                          {"views", listOf(views_)},
                          {"library", readFile(kitPath("tools/course/marking/d3-dsv.js"))},
                          {"script", script}});
    return renderPage(page, std::move(fields), true);
  }

 private:
  using Json = nlohmann::json;
  using Log = std::vector<LoggedMark>;

  const Rubric& rubric() const { return all_.exercise.rubric; }

  // What the browser knows a student by, whether the page is anonymous or not.
  std::string keyOf(const Result& result) const {
    const auto known = record_.pseudonyms.find(result.who.student);
    return known != record_.pseudonyms.end() ? known->second : pseudonym(result.who.student);
  }

  std::string idOf(const Result& result) const {
    return record_.anonymous ? keyOf(result) : result.who.student;
  }

  bool isOwn(const LoggedMark& row) const {
    return foldCase(row.marker) == foldCase(marker_) || foldCase(row.sheet) == foldCase(marker_);
  }

  Json rowData(const LoggedMark& row, const Result& result) const {
    const Task* const task = rubric().findTask(row.task);
    std::string points = row.points ? formatNumber(*row.points) : "";
    if (row.points && task != nullptr && task->manual && task->points == 0) points = "yes";
    if (row.excuses) points = "EX";
    const bool isSpecial = row.task == kAdjust || row.task == kTotal;
    return {{"key", keyOf(result)},
            {"student", idOf(result)},
            {"task", isSpecial ? row.task.substr(1, row.task.size() - 2) : row.task},
            {"points", points},
            {"reason", row.reason},
            {"file", row.file},
            {"line", row.line > 0 ? cat(row.line) : ""},
            {"upload", row.upload},
            {"id", row.id},
            {"at", row.at},
            {"marker", row.marker},
            {"isOwn", isOwn(row)}};
  }

  void addRows(const Result& member, const Files& files, const Disguise& disguise) {
    for (LoggedMark row : member.log) {
      const std::string file = nameOfFile(row.file, files);
      row.file = disguise.apply(file) == file ? file : pseudonym(file);
      const std::string reason = row.reason;
      if (!isOwn(row)) {
        row.reason = disguise.apply(reason);
        row.marker = disguise.apply(row.marker);  // By default it is a file's name.
      }
      for (const Comment& comment : member.comments) {
        if (row.upload.empty() && row.line > 0 && comment.line == row.line &&
            comment.text == reason)
          row.upload = comment.upload;
      }
      rows_.push_back(rowData(row, member));
      rows_.back()["isMasked"] = row.reason != reason;
    }
    shown_.insert(&member);
  }

  // By task, without any marks.
  Json testedScores(const Result& owner) const {
    const HandIn handIn = handInBehind(owner).value_or(HandIn());
    Json scores = Json::object();
    for (const TaskResult& task :
         gradeOf(rubric(), handIn.evidence, {owner.decisions.voided}).tasks)
      scores[task.id] = task.score;
    return scores;
  }

  void hide(const Result& member, Disguise& disguise) const {
    disguise.hide(member.who);
    for (const std::string& name : {member.group, member.ownName.value_or("")}) {
      if (!name.empty()) disguise.hide(name);
    }
    disguise.spare(all_.exercise.starter);
  }

  static Json questionsData(const Questions& questions, const Disguise& disguise) {
    Json list = Json::array();
    for (const Question& it : questions.list) {
      list.push_back({{"kind", it.kind},
                      {"text", disguise.apply(it.text)},
                      {"file", disguise.apply(it.file) == it.file ? it.file : pseudonym(it.file)},
                      {"line", it.line},
                      {"answer", disguise.apply(it.answer)}});
    }
    return list;
  }

  void addWork(const SubmissionToMark& submission) {
    const Result& owner = *submission.members[0];
    WorkViewOptions view = {.isForMarking = true};
    Json members = Json::array();
    Strings names;
    for (const Result* member : submission.members) {
      if (record_.anonymous) hide(*member, view.disguise);
      Strings otherIds = {pseudonym(member->who.student)};
      if (!record_.anonymous) append(otherIds, member->who.aliases);
      members.push_back(
          {{"key", keyOf(*member)}, {"student", idOf(*member)}, {"otherIds", otherIds}});
      names.push_back(record_.anonymous ? keyOf(*member) : displayName(member->who));
    }
    const Files files = all_.publisher.folder().submission(owner);
    const Files graded = filesAsGraded(all_.exercise, owner, files);
    for (const Result* member : submission.members) addRows(*member, graded, view.disguise);
    const Questions& questions = questions_[uploadTag(owner.submissionHash)];
    works_.push_back(
        {{"label", join(names, ", ")},
         {"members", members},
         {"upload", uploadTag(owner.submissionHash)},
         {"flags", record_.anonymous ? Strings() : owner.review},  // They name people.
         {"questions", questionsData(questions, view.disguise)},
         {"questionsNote", questions.note},
         {"tested", testedScores(owner)},
         {"late", {{"points", owner.penalty.points}, {"share", owner.penalty.share}}}});
    views_.push_back(workHtml(all_.exercise, owner, files, view));
  }

  Json data() const {
    const Policy& policy = all_.publisher.policy();
    Json tasks = Json::array();
    for (const Task& it : rubric().tasks)
      tasks.push_back(
          {{"id", it.id}, {"title", it.title}, {"points", it.points}, {"manual", it.manual}});
    Json listed = Json::array();
    for (const auto& [key, comment] : policy.comments)
      listed.push_back(
          {{"reason", comment.text}, {"points", comment.points ? Json(*comment.points) : Json()}});
    return {{"classId", record_.id}, {"marker", marker_}, {"maxScore", rubric().maxScore()},
            {"tasks", tasks},        {"listed", listed},  {"saves", policy.saves},
            {"works", works_},       {"rows", rows_}};
  }

  const ClassToMark& all_;
  const MarkingRecord& record_;
  const std::string& marker_;
  std::map<std::string, Questions> questions_;
  Json works_ = Json::array();
  Json rows_ = Json::array();
  Strings views_;
  std::set<const Result*> shown_;
};

}  // namespace

std::string markingPage(const ClassToMark& all, const MarkingRecord& record,
                        const std::string& marker, std::vector<SubmissionToMark> submissions) {
  return PageWriter(all, record, marker).write(std::move(submissions));
}

}  // namespace parlor
