#pragma once

// TODO: write the class Die.
