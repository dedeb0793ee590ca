# What a right game may print besides, for `mutate forty_two --noise`. See docs/soundness.md.
notes:
  - file: forty_two.cpp
    before: 'std::cout << "You get the number'
    values: {number: number, score: score, room: kHighestScore - score}
  - file: forty_two.cpp
    before: 'std::cout << "The computer gets'
    values: {taken: taken, total: total}
words:
  ending: [You bust., You win., The computer wins., The computer busts., Its a draw.]
  bar: ["-----", "*** FORTY-TWO ***", "42", "> "]
lines:
  - "Your score was: {old score}"
  - "Your score is {score} of 42"
  - "Your score is: {old score} + {number}"
  - "You get the number: from 1 to 21"
  - "Last number: {number}"
  - "{room} more to 42"
  - "The computer gets the number: it is random"
  - "The computer's score so far: {total}"
  - "The computer took {taken}"
  - "You {score}, the computer {total}"
  - "Above 42: <ending>"
  - "<ending> That is one way to end."
  - "Now the computer plays only if you stop"
  - "Type y or n, then press Enter."
  - "Press Enter after each answer."
  - "Do you want to win?"
  - "Enter y to continue"
  - "Wins: 0, draws: 0"
  - "<bar>"
lines_at:
  '"You bust': ["Your score is: {score}", "The computer's score is: 0"]
  '"You win': ["Your score is: {score}\nThe computer's score is: {total}"]
  '"The computer wins': ["The computer's score is: {total}", "Your score is: {score}"]
  '"The computer gets': ["Your score is: {score}"]
  '"Your score is': ["The computer's score is: 0"]
  'Do you want': ["Your score is: {score}", "The computer's score is: 0"]
