mod lessons;
mod practice;
mod progress;
