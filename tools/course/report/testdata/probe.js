// Appended to a page by report_test.cpp. It uses the page as a reader would, and puts what it saw
// in place of the page.
const seen = [];
const visible = () => [...document.querySelectorAll("#students tbody tr")].filter((row) => row.offsetHeight > 0);
const top3 = () => visible().slice(0, 3).map((row) => row.cells[1].textContent).join(" ");
function typeIn(text) {
  const box = document.querySelector("input");
  box.value = text;
  box.dispatchEvent(new Event("input"));
}

seen.push(`images ${document.images.length}`);
if (document.getElementById("students")) {
  seen.push(`at first ${visible().length}`);
  const byScore = document.querySelectorAll("#students th button")[1];
  byScore.click();
  seen.push(`rising ${top3()}`);
  byScore.click();
  seen.push(`falling ${top3()}`);
  typeIn("ZOE");
  seen.push(`found ${visible().length} at ${visible()[0].querySelector("a").getAttribute("href")}`);
  typeIn("");
  document.getElementById("all").click();
  seen.push(`all ${visible().length}`);
}
document.body.style.width = "320px";
seen.push(`fits ${document.body.scrollWidth <= 320}`);
document.body.textContent = seen.join("; ");
